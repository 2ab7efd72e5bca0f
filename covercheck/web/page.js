// The server draws every message. This script only fetches: answers when a form changes, and
// source texts when their button is clicked.

const results = document.getElementById("results");
const TEXT_KEYS = { evidence: "snippet", "proposal-detail": "benefit_description_text" };
const VARIANTS = JSON.parse(results.dataset.variants);
const UNREACHABLE = "The server does not answer. Is covercheck serve still running?";

function element(name, text, className = "") {
  return Object.assign(document.createElement(name), { textContent: text, className });
}

// Answers

let latestRequest = 0;

async function fetchResults(url, options) {
  try {
    const response = await fetch(url, options);
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      return document.createRange().createContextualFragment(await response.text());
    }
    const refusal = await response.json().catch(() => ({ detail: response.statusText }));
    return element("p", refusal.detail, "notice");
  } catch {
    return element("p", UNREACHABLE, "notice");
  }
}

// The old results go at once, so that they never stand under a new choice.
async function showResults(url, options) {
  const request = ++latestRequest;
  results.replaceChildren();
  results.setAttribute("aria-busy", "true");
  const content = await fetchResults(url, options);
  if (request !== latestRequest) return;
  const answered = content.querySelector("form");
  if (answered) adopt(answered);
  results.replaceChildren(content);
  results.removeAttribute("aria-busy");
  const outcome = results.querySelector(".verdict > :first-child, .notice");
  document.getElementById("announcement").textContent = outcome?.textContent ?? "";
}

const pick = document.getElementById("pick");
const choice = () => `?${new URLSearchParams(new FormData(pick))}`;
const insurers = [...(pick?.elements.insurers ?? [])];
let chosenInsurers = insurers.map((select) => select.value);

function rememberChoice() {
  chosenInsurers = insurers.map((select) => select.value);
  for (const link of document.querySelectorAll("nav a")) link.search = choice();
}

// An answer comes with its form: the choice as it was understood, and the variants on offer.
function adopt(form) {
  const values = [...form.querySelectorAll("select")].map((field) => field.value);
  pick.elements.variant.parentNode.hidden = form.elements.variant.parentNode.hidden;
  pick.elements.variant.replaceChildren(...form.elements.variant.options);
  pick.querySelectorAll("select").forEach((field, index) => (field.value = values[index]));
  form.remove();
  rememberChoice();
}

pick?.addEventListener("change", ({ target }) => {
  const twin = insurers.find((other) => other !== target && other.value === target.value);
  if (twin && insurers.includes(target)) twin.value = chosenInsurers[insurers.indexOf(target)];
  rememberChoice();
  history.pushState(null, "", choice());
  showResults(`answer${location.search}`);
});
if (pick) addEventListener("popstate", () => showResults(`answer${location.search}`));

const paste = document.getElementById("paste");
paste?.addEventListener("submit", (event) => {
  event.preventDefault();
  showResults("preview", { method: "POST", body: paste.elements.message.value });
});
paste?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) paste.requestSubmit();
});

// Source texts. Each fetch gives, by ref, a {record} or a {problem}.

async function fetchOne(store, kind, ref) {
  const response = await fetch(`${store}/${kind}/${encodeURIComponent(ref)}`);
  const body = await response.json();
  return { [ref]: response.ok ? { record: body } : { problem: body.detail } };
}

async function fetchBatch(store, refs) {
  if (refs.length === 0) return {};
  const response = await fetch(`${store}/evidence/batch`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ refs }),
  });
  if (!response.ok) {
    // One ambiguous ref refuses a whole batch. Asked one by one, the others are still shown.
    const each = await Promise.all(refs.map((ref) => fetchOne(store, "evidence", ref)));
    return Object.assign({}, ...each);
  }
  const found = await response.json();
  const outcome = (ref) => (found[ref] ? { record: found[ref] } : { problem: `the store has no ${ref}` });
  return Object.fromEntries(refs.map((ref) => [ref, outcome(ref)]));
}

// Direction controls could reorder the figures of an excerpt, so they are written out.
function visible(text) {
  const escape = (mark) => `\\u${mark.codePointAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/\p{Bidi_Control}/gu, escape);
}

function fill(item, { record, problem }) {
  item.querySelector(".problem")?.remove();
  if (!record) {
    item.append(element("p", `원문을 불러오지 못했습니다: ${problem}`, "problem"));
    return;
  }
  const labels = VARIANTS[record.insurer] ?? {};
  const variants = [record.variants ?? []].flat().flatMap((key) => labels[key] ?? []).join(", ");
  const pages = [record.pages ?? record.page ?? []].flat().join(", ");
  const place = [variants, `${record.doc_type ?? ""} ${pages && `${pages}쪽`}`.trim()];
  item.querySelector("code").before(element("span", visible(place.filter(Boolean).join(" · "))));
  item.append(element("blockquote", visible(record[TEXT_KEYS[item.dataset.kind]])));
}

async function loadSources(panel) {
  const store = panel.closest("[data-store]").dataset.store;
  const items = [...panel.querySelectorAll("li:not(:has(blockquote))")];
  const refsOf = (kind) => items.filter((li) => li.dataset.kind === kind).map((li) => li.dataset.ref);
  panel.setAttribute("aria-busy", "true");
  const outcomes = await Promise.all([
    fetchBatch(store, refsOf("evidence")),
    ...refsOf("proposal-detail").map((ref) => fetchOne(store, "proposal-detail", ref)),
  ]).catch(() => []);
  const byRef = Object.assign({}, ...outcomes);
  for (const item of items) fill(item, byRef[item.dataset.ref] ?? { problem: UNREACHABLE });
  panel.removeAttribute("aria-busy");
}

results.addEventListener("click", (event) => {
  const button = event.target.closest("button[aria-controls]");
  if (!button) return;
  const panel = document.getElementById(button.getAttribute("aria-controls"));
  panel.hidden = !panel.hidden;
  button.setAttribute("aria-expanded", String(!panel.hidden));
  if (!panel.hidden && !panel.hasAttribute("aria-busy")) loadSources(panel);
});
