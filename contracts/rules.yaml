# The rule catalogue. Each entry has a module in validators/rules/. `covercheck explain` prints it,
# a CSV report takes its Korean from it, and a test runs every example.
#
# An example starts from the first example of the rule's `contract` and sets the values at the
# given JSON pointers; a `text` example is a whole file. With `store`, it is checked against a
# store that holds every ref of that first example, and the listed texts besides. With `files`, each
# listed setting names a file of that content.

syntax:
  severity: error
  summary: Text that cannot be read as a document
  korean:
    name: 읽을 수 없는 문서
    advice: "표시된 위치의 문법이나 인코딩을 고치고 UTF-8로 저장하세요."
  reason: >-
    Parsers disagree about duplicate keys, NaN, comments and broken bytes, so the document that was
    checked might not be the one that the customer gets.
  bad: {text: '{"canonical_coverage_code": "A4200_1", "insurers": ["KB"], "insurers": ["DB"]}'}
  good: {text: '{"canonical_coverage_code": "A4200_1", "insurers": ["KB", "DB"]}'}

limit:
  severity: error
  summary: Input past a limit of size, nesting, YAML aliases or findings kept
  korean:
    name: 처리 한도 초과
    advice: "파일을 줄이거나 설정의 limits 값을 올리세요."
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
  korean:
    name: 알 수 없는 문서 형식
    advice: "어떤 형식의 문서인지 확인하고 빠진 키를 채우세요."
  reason: A check that passes over what it does not recognise would pass anything.
  bad: {text: '{"code": "A4200_1", "companies": ["KB"]}'}
  good: {text: '{"canonical_coverage_code": "A4200_1", "insurers": ["KB"]}'}

schema:
  severity: error
  summary: A breach of the schema that no other rule names
  korean:
    name: 형식 위반
    advice: "표시된 항목을 정해진 형식에 맞게 고치세요."
  reason: Front ends and models are generated from the schema, and break on whatever departs from it.
  contract: compare-input
  bad: {/coverage_name: 암진단비}
  good: {/canonical_coverage_code: A4200_1}

ref-format:
  severity: error
  summary: A ref with the wrong prefix, shape or insurer
  korean:
    name: 잘못된 근거 번호
    advice: "근거 번호를 PD: 또는 EV: 형식에 맞게 쓰세요."
  reason: The front end fetches source text by ref. A ref that no store can hold is a dead button.
  contract: ex3-compare
  bad: {/sections/1/rows/0/meta/evidence_refs/0: 약관 p.12}
  good: {/sections/1/rows/0/meta/evidence_refs/0: "EV:samsung:A4200_1:01"}

ref-missing:
  severity: error
  summary: A KPI section without refs, or a row that shows a value and cites nothing
  korean:
    name: 근거 없는 값
    advice: "값마다 그 값이 적힌 근거의 번호를 붙이세요."
  reason: A value without a ref cannot be told from a guess.
  contract: ex3-compare
  bad: {/sections/1/rows/0/meta: null}
  good: {/sections/1/rows/0/meta/evidence_refs: ["EV:samsung:A4200_1:01", "EV:meritz:A4200_1:01"]}

ref-attribution:
  severity: warning
  summary: A value that cites only another insurer or another coverage, or a ref to an insurer not in the table
  korean:
    name: 다른 보험사나 담보의 근거
    advice: "해당 보험사의 해당 담보에 대한 근거를 붙이세요."
  reason: One insurer's documents say nothing about another's, nor one coverage's about the next.
  contract: ex3-compare
  bad: {/sections/1/rows/0/meta/evidence_refs: ["EV:samsung:A4200_1:01"]}
  good: {/sections/1/rows/0/meta/evidence_refs: ["EV:samsung:A4200_1:01", "EV:meritz:A4200_1:01"]}

ref-unresolved:
  severity: error
  summary: A ref that the store lacks
  korean:
    name: 찾을 수 없는 근거
    advice: "근거 저장소에 있는 번호를 쓰거나 저장소를 다시 만드세요."
  reason: The customer would ask for the evidence and get nothing.
  contract: ex3-compare
  store: {}
  bad: {/sections/1/rows/0/meta/evidence_refs/0: "EV:samsung:A4200_1:99"}
  good: {/sections/1/rows/0/meta/evidence_refs/0: "EV:samsung:A4200_1:01"}

ref-ambiguous:
  severity: error
  summary: A ref that names different texts in the store
  korean:
    name: 내용이 둘 이상인 근거 번호
    advice: "서로 다른 근거에는 서로 다른 번호를 붙이세요."
  reason: Whichever text is served may belong to another coverage.
  contract: ex3-compare
  store:
    "EV:samsung:A4200_1:07": [암진단비 2천만원, 제자리암 진단비 4백만원]
  bad: {/sections/1/rows/0/meta/evidence_refs/0: "EV:samsung:A4200_1:07"}
  good: {/sections/1/rows/0/meta/evidence_refs/0: "EV:samsung:A4200_1:01"}

forbidden-phrase:
  severity: error
  summary: Wording that judges, ranks, advises, calculates, guesses or promises
  korean:
    name: 금지 표현
    advice: "평가, 추천, 추측을 빼고 문서에 적힌 내용만 쓰세요."
  reason: The service reports what each insurer's documents say, and nothing of its own.
  contract: ex3-compare
  bad: {/summary_bullets/0: 메리츠화재가 더 유리합니다}
  good: {/summary_bullets/0: "삼성화재 2,000만원, 메리츠화재 4,000만원입니다"}

raw-text:
  severity: error
  summary: Source text in a message
  korean:
    name: 원문 노출
    advice: "원문은 근거 저장소에 두고 메시지에는 근거 번호만 넣으세요."
  reason: >-
    Quoted out of context, a clause misleads and may carry personal data. A message holds refs, and
    the text is fetched with its document and page when the customer asks.
  contract: ex3-compare
  bad: {/lineage/excerpt: 진단이 확정되면 가입금액을 드립니다}
  good: {/lineage/source: "EV:samsung:A4200_1:01"}

llm-used:
  severity: error
  summary: A message that admits an LLM or non-determinism
  korean:
    name: 생성형 모델 사용
    advice: "조회한 값만으로 메시지를 만드세요."
  reason: A generated sentence is not evidence, and the same question must get the same answer.
  contract: ex3-compare
  bad: {/lineage/llm_used: true}
  good: {/lineage/llm_used: false}

not-stated:
  severity: error
  summary: 명시 없음 where evidence exists
  korean:
    name: 근거가 있는 명시 없음
    advice: "값을 읽지 못한 경우에는 확인 필요로 표시하세요."
  reason: >-
    명시 없음 tells the customer that the documents are silent. A value that was merely not
    recognised needs other wording, or extraction_notes that explain it.
  contract: ex3-compare
  bad: {/sections/1/rows/0/cells/2: {text: 명시 없음}}
  good: {/sections/1/rows/0/cells/2: {text: 확인 필요, meta: {status: UNCONFIRMED}}}

table-shape:
  severity: error
  summary: Cells that do not match the columns, or sections out of order or number
  korean:
    name: 표 구성 오류
    advice: "열마다 칸을 하나씩 두고 섹션을 정해진 순서로 놓으세요."
  reason: With a cell missing, the next insurer's value is displayed under the wrong name.
  contract: ex3-compare
  bad: {/sections/1/rows/0/cells: [{text: 보장금액}, {text: "4,000만원"}]}
  good: {/sections/1/rows/0/cells: [{text: 보장금액}, {text: "2,000만원"}, {text: "4,000만원"}]}

internal-text:
  severity: error
  summary: A code, enum, insurer slug, None or undefined in text that a customer sees
  korean:
    name: 내부 코드 노출
    advice: "코드나 영문 값 대신 고객이 읽을 수 있는 한글 명칭을 쓰세요."
  reason: It means nothing to the customer, and shows that a translation step was skipped.
  contract: ex3-compare
  bad: {/title: samsung vs meritz A4200_1 비교}
  good: {/title: 삼성화재 vs 메리츠화재 암진단비 비교}

personal-data:
  severity: error
  summary: A resident registration number, birth date, mobile number or e-mail address
  korean:
    name: 개인정보 포함
    advice: "문서에서 글을 추출하는 단계에서 개인정보를 지우세요."
  reason: >-
    Proposals print their customer's and agent's details, and excerpts carry them along. This is an
    error in a message, and a warning in the files behind it.
  contract: ex3-compare
  bad: {/sections/2/bullets/0: 문의 010-0000-0000}
  good: {/sections/2/bullets/0: 문의는 보험사 고객센터로 해 주세요}

authority:
  severity: error
  summary: A success whose evidence is outside its basis
  korean:
    name: 기준에 맞지 않는 근거 문서
    advice: "요청한 기준에 속하는 문서를 근거로 쓰세요."
  reason: >-
    약관 and 사업방법서 bind the insurer. 가입설계서 counts only on the proposal basis, and a
    상품요약서 never does.
  contract: compare-result
  bad: {/results/SAMSUNG/evidence/doc_type: 가입설계서}
  good: {/results/SAMSUNG/evidence/doc_type: 가입설계서, /basis: proposal}

ungrounded-value:
  severity: warning
  summary: A value that its evidence does not support
  korean:
    name: 근거와 다른 값
    advice: "근거에 적힌 값을 표시하거나 그 값이 적힌 근거를 붙이세요."
  reason: >-
    Given a store, every figure and condition that a message shows for an insurer must be stated,
    for that field, by the insurer's cited text. A slot's value with no evidence, or on an UNKNOWN
    slot, is an error. A bare list of numbers, and a number that the excerpts lack, are warnings.
  contract: compare-result
  bad: {/results/SAMSUNG/value/amount: 2000}
  good: {/results/SAMSUNG/value/amount: 20000000}

inconsistent-value:
  severity: error
  summary: A title, summary, KPI section, note or row meta that contradicts the message's own table
  korean:
    name: 표와 다른 내용
    advice: "제목과 요약, 주요 지표, 안내 문구를 표의 값에 맞추세요."
  reason: A customer who reads only the summary must learn nothing that the table denies.
  contract: ex3-compare
  bad: {/summary_bullets/0: "삼성화재의 보장금액은 4,000만원입니다"}
  good: {/summary_bullets/0: "삼성화재의 보장금액은 2,000만원입니다"}

derived-field:
  severity: error
  summary: A count, flag, summary or warning that disagrees with the data it describes
  korean:
    name: 집계 불일치
    advice: "건수와 요약을 마지막 단계에서 데이터로 다시 계산하세요."
  reason: Readers trust the summary and skip the data, so a stale one hides conflicts.
  contract: compare-row
  bad: {/meta/has_conflict: true}
  good: {/meta/has_conflict: false}

row-order:
  severity: error
  summary: Table rows out of order
  korean:
    name: 행 순서 오류
    advice: "표준 코드, 줄 번호, 담보명 순으로 정렬하세요."
  reason: >-
    The order puts the same coverage of different insurers side by side: canonical codes, then line
    numbers by insurer, then unanchored rows by title.
  contract: compare-table
  bad: {/coverage_rows/1/identity/coverage_code: A1100}
  good: {/coverage_rows/1/identity/coverage_code: A6200}

duplicate-identity:
  severity: warning
  summary: Two rows of a table with one identity
  korean:
    name: 구분되지 않는 행
    advice: "한 행을 지우거나 가입 유형을 구분해 적으세요."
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
  korean:
    name: 요청과 다른 응답
    advice: "응답이 요청한 담보와 보험사에 대한 것인지 확인하세요."
  reason: A valid answer to another question is still the wrong answer.
  contract: compare-result
  request: {canonical_coverage_code: A4200_1, insurers: [SAMSUNG, MERITZ]}
  bad: {/canonical_coverage_code: A4210}
  good: {/canonical_coverage_code: A4200_1}

timestamp-offset:
  severity: warning
  summary: A timestamp without a UTC offset
  korean:
    name: 시간대 없는 시각
    advice: "시각 끝에 Z나 +09:00을 붙이세요."
  reason: A browser reads it as local time, which in Korea is nine hours from the server's UTC.
  contract: ex3-compare
  bad: {/timestamp: "2026-03-02T09:30:00"}
  good: {/timestamp: "2026-03-02T09:30:00Z"}

deprecated:
  severity: warning
  summary: A field that the contract has replaced
  korean:
    name: 폐지 예정 항목
    advice: "대체 항목으로 옮기세요."
  reason: The front end builds its buttons from the row's meta, and ignores a cell's doc_ref.
  contract: ex3-compare
  bad: {/sections/1/rows/0/cells/1/meta: {doc_ref: "EV:samsung:A4200_1:01"}}
  good: {/sections/1/rows/0/cells/1/meta: {status: CONFIRMED}}

unknown-code:
  severity: warning
  summary: A canonical code that the team's code sheet lacks
  korean:
    name: 코드표에 없는 담보 코드
    advice: "코드표에 있는 코드를 쓰거나 코드표에 추가하세요."
  reason: A mistyped or retired code aligns with no other insurer's coverage, and nobody is told.
  contract: compare-input
  files:
    canonical: "code,name\nA4200_1,암진단비\n"
  bad: {/canonical_coverage_code: A4200_9}
  good: {/canonical_coverage_code: A4200_1}

unapproved-wording:
  severity: error
  summary: Shown text that fits no line of the team's approved list
  korean:
    name: 승인되지 않은 문구
    advice: "승인된 문구로 바꾸거나, 준법 검토를 거쳐 승인 목록에 추가하세요."
  reason: >-
    No list of forbidden wording finds every new way to advise. A deterministic service says few
    things, so they can be listed and approved. This needs the setting approved-wording.
  contract: ex3-compare
  files:
    approved-wording: |
      {금액}
      {기간}
      {보험사}
      {보험사} vs {보험사} 암진단비 비교
      가입설계서에 적힌 금액입니다
      공통 조건
      구분
      두 보험사의 암진단비를 나란히 놓았습니다
      보장금액
      암진단비 비교표
      유의사항
      자세한 조건은 약관에서 확인하세요
      정액형
  bad: {/sections/2/bullets/0: 궁금한 점은 고객센터에 문의하세요}
  good: {/sections/2/bullets/0: 자세한 조건은 약관에서 확인하세요}
