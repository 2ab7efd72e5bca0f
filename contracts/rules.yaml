# The rule catalogue. `covercheck explain` prints it, and a test runs every example.
#
# An example starts from the first example of the rule's `contract` and sets the values at the
# given JSON pointers; a `text` example is a whole file. With `store`, it is checked against a
# store that holds every ref of that first example, and the listed texts besides.

syntax:
  severity: error
  summary: Text that cannot be read as a document
  reason: >-
    Parsers disagree about duplicate keys, NaN, comments and broken bytes, so the document that was
    checked might not be the one that the customer gets.
  bad: {text: '{"canonical_coverage_code": "A4200_1", "insurers": ["KB"], "insurers": ["DB"]}'}
  good: {text: '{"canonical_coverage_code": "A4200_1", "insurers": ["KB", "DB"]}'}

limit:
  severity: error
  summary: Input past a limit of size, nesting, YAML aliases or findings kept
  reason: >-
    The check runs in request paths and hooks, where one runaway file must not take all the time
    or memory. The limits are far above real use, and can be configured.
  bad:
    text: >-
      [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[
      ]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
  good: {text: '{"canonical_coverage_code": "A4200_1", "insurers": ["KB"]}'}

unknown-contract:
  severity: error
  summary: A document that matches no contract
  reason: A check that passes over what it does not recognise would pass anything.
  bad: {text: '{"code": "A4200_1", "companies": ["KB"]}'}
  good: {text: '{"canonical_coverage_code": "A4200_1", "insurers": ["KB"]}'}

schema:
  severity: error
  summary: A breach of the schema that no other rule names
  reason: Front ends and models are generated from the schema, and break on whatever departs from it.
  contract: compare-input
  bad: {/coverage_name: 암진단비}
  good: {/canonical_coverage_code: A4200_1}

ref-format:
  severity: error
  summary: A ref with the wrong prefix, shape or insurer
  reason: The front end fetches source text by ref. A ref that no store can hold is a dead button.
  contract: ex3-compare
  bad: {/sections/1/rows/0/meta/evidence_refs/0: 약관 p.12}
  good: {/sections/1/rows/0/meta/evidence_refs/0: "EV:samsung:A4200_1:01"}

ref-missing:
  severity: error
  summary: A KPI section without refs, or a row that shows a value and cites nothing
  reason: A value without a ref cannot be told from a guess.
  contract: ex3-compare
  bad: {/sections/1/rows/0/meta: null}
  good: {/sections/1/rows/0/meta/evidence_refs: ["EV:samsung:A4200_1:01", "EV:meritz:A4200_1:01"]}

ref-attribution:
  severity: warning
  summary: An insurer's value in a row that cites only others, or a ref to an insurer not in the table
  reason: One insurer's documents say nothing about another's coverage.
  contract: ex3-compare
  bad: {/sections/1/rows/0/meta/evidence_refs: ["EV:samsung:A4200_1:01"]}
  good: {/sections/1/rows/0/meta/evidence_refs: ["EV:samsung:A4200_1:01", "EV:meritz:A4200_1:01"]}

ref-unresolved:
  severity: error
  summary: A ref that the store lacks
  reason: The customer would ask for the evidence and get nothing.
  contract: ex3-compare
  store: {}
  bad: {/sections/1/rows/0/meta/evidence_refs/0: "EV:samsung:A4200_1:99"}
  good: {/sections/1/rows/0/meta/evidence_refs/0: "EV:samsung:A4200_1:01"}

ref-ambiguous:
  severity: error
  summary: A ref that names different texts in the store
  reason: Whichever text is served may belong to another coverage.
  contract: ex3-compare
  store:
    "EV:samsung:A4200_1:07": [갑상선암 진단비, 제자리암 진단비]
  bad: {/sections/1/rows/0/meta/evidence_refs/0: "EV:samsung:A4200_1:07"}
  good: {/sections/1/rows/0/meta/evidence_refs/0: "EV:samsung:A4200_1:01"}

forbidden-phrase:
  severity: error
  summary: Wording that judges, ranks, advises, calculates, guesses or promises
  reason: The service reports what each insurer's documents say, and nothing of its own.
  contract: ex3-compare
  bad: {/summary_bullets/0: 메리츠화재가 더 유리합니다}
  good: {/summary_bullets/0: "삼성화재 2,000만원, 메리츠화재 4,000만원입니다"}

raw-text:
  severity: error
  summary: Source text in an EX3 message
  reason: >-
    Quoted out of context, a clause misleads and may carry personal data. A message holds refs, and
    the text is fetched with its document and page when the customer asks.
  contract: ex3-compare
  bad: {/lineage/excerpt: 진단이 확정되면 가입금액을 드립니다}
  good: {/lineage/source: "EV:samsung:A4200_1:01"}

llm-used:
  severity: error
  summary: Lineage that admits an LLM or non-determinism
  reason: A generated sentence is not evidence, and the same question must get the same answer.
  contract: ex3-compare
  bad: {/lineage/llm_used: true}
  good: {/lineage/llm_used: false}

not-stated:
  severity: error
  summary: 명시 없음 where evidence exists
  reason: >-
    명시 없음 tells the customer that the documents are silent. A value that was merely not
    recognised needs other wording, or extraction_notes that explain it.
  contract: ex3-compare
  bad: {/sections/1/rows/0/cells/2: {text: 명시 없음}}
  good: {/sections/1/rows/0/cells/2: {text: 확인 필요, meta: {status: UNCONFIRMED}}}

table-shape:
  severity: error
  summary: Cells that do not match the columns, or sections out of order or number
  reason: With a cell missing, the next insurer's value is displayed under the wrong name.
  contract: ex3-compare
  bad: {/sections/1/rows/0/cells: [{text: 보장금액}, {text: "4,000만원"}]}
  good: {/sections/1/rows/0/cells: [{text: 보장금액}, {text: "2,000만원"}, {text: "4,000만원"}]}

internal-text:
  severity: error
  summary: A code, enum, insurer slug, None or undefined in text that a customer sees
  reason: It means nothing to the customer, and shows that a translation step was skipped.
  contract: ex3-compare
  bad: {/title: samsung vs meritz A4200_1 비교}
  good: {/title: 삼성화재 vs 메리츠화재 암진단비 비교}

personal-data:
  severity: error
  summary: A resident registration number (masked too), mobile number or e-mail address
  reason: >-
    Proposals print their customer's and agent's details, and excerpts carry them along. This is an
    error in an EX3 message, and a warning in the files behind it.
  contract: ex3-compare
  bad: {/sections/2/bullets/0: 문의 010-0000-0000}
  good: {/sections/2/bullets/0: 문의는 보험사 고객센터로 해 주세요}

authority:
  severity: error
  summary: A success whose evidence is outside its basis
  reason: >-
    약관 and 사업방법서 bind the insurer. 가입설계서 counts only on the proposal basis, and a
    상품요약서 never does.
  contract: compare-result
  bad: {/results/SAMSUNG/evidence/doc_type: 가입설계서}
  good: {/results/SAMSUNG/evidence/doc_type: 가입설계서, /basis: proposal}

ungrounded-value:
  severity: warning
  summary: A value that its evidence does not support
  reason: >-
    A slot's value with no evidence, or on an UNKNOWN slot, is an error. A bare list of numbers, a
    number that the excerpts lack, and an amount that contradicts its cited text are warnings.
  contract: compare-result
  bad: {/results/SAMSUNG/value/amount: 2000}
  good: {/results/SAMSUNG/value/amount: 20000000}

derived-field:
  severity: error
  summary: A count, flag, summary or warning that disagrees with the data it describes
  reason: Readers trust the summary and skip the data, so a stale one hides conflicts.
  contract: compare-row
  bad: {/meta/has_conflict: true}
  good: {/meta/has_conflict: false}

row-order:
  severity: error
  summary: Table rows out of order
  reason: >-
    The order puts the same coverage of different insurers side by side: canonical codes, then line
    numbers by insurer, then unanchored rows by title.
  contract: compare-table
  bad: {/coverage_rows/1/identity/coverage_code: A1100}
  good: {/coverage_rows/1/identity/coverage_code: A6200}

duplicate-identity:
  severity: warning
  summary: Two rows of a table with one identity
  reason: A reader cannot tell which row applies. Usually two variants share one variant_key.
  contract: compare-table
  bad:
    /coverage_rows/1/identity/coverage_code: A4200_1
    /coverage_rows/1/identity/coverage_title: 암진단비
    /coverage_rows/1/identity/coverage_name_raw: 12. 암진단비(유사암제외)
  good: {/coverage_rows/1/identity/coverage_code: A4200_1}

request-mismatch:
  severity: error
  summary: A response about another code or other insurers than its request
  reason: A valid answer to another question is still the wrong answer.
  contract: compare-result
  request: {canonical_coverage_code: A4200_1, insurers: [SAMSUNG, MERITZ]}
  bad: {/canonical_coverage_code: A4210}
  good: {/canonical_coverage_code: A4200_1}

timestamp-offset:
  severity: warning
  summary: A timestamp without a UTC offset
  reason: A browser reads it as local time, which in Korea is nine hours from the server's UTC.
  contract: ex3-compare
  bad: {/timestamp: "2026-03-02T09:30:00"}
  good: {/timestamp: "2026-03-02T09:30:00Z"}

deprecated:
  severity: warning
  summary: A field that the contract has replaced
  reason: The front end builds its buttons from the row's meta, and ignores a cell's doc_ref.
  contract: ex3-compare
  bad: {/sections/1/rows/0/cells/1/meta: {doc_ref: "EV:samsung:A4200_1:01"}}
  good: {/sections/1/rows/0/cells/1/meta: {status: CONFIRMED}}
