# The wording policy: customer-facing text reports what documents say, and does not judge, advise
# or derive. docs/wording.md explains the notation. Every example in this folder is invented.

# Each kind has a file of its name. Where two kinds match the same words, the earlier is reported.
kinds:
  - verdict
  - recommendation
  - ranking
  - calculation
  - speculation
  - assurance
  - superiority
  - comparative

# Wording that most clean messages have. The quick screen is built to pass it without a closer
# look, so this list affects speed and never a result. A test checks that none of it is flagged.
everyday:
  - 삼성화재 vs 메리츠화재 vs 롯데손해보험 vs KB손해보험 보장 비교
  - DB손해보험, 한화손해보험, 흥국화재와 현대해상의 암진단비를 비교했습니다
  - 삼성화재는 메리츠화재와 같고, 현대해상은 KB손해보험과 다릅니다
  - 두 보험사는 모두 정액 지급 방식이며 보험사별로 지급 구조와 보장 정의가 다릅니다.
  - 보장이 정의됩니다. 지급 구조입니다. 비교입니다. 금액입니다. 기준입니다.
  - 비교 항목 | 보장금액(정액) | 핵심 보장 내용 | 지급유형 | 지급 한도 | 가입금액 | 보험료 | 요약
  - 공통사항 및 유의사항 | 근거 보기 | 상품명 | 담보명 | 보장 기준 | 결과 | 차이 있음 | 기준으로 하며, 화면에서
  - 가입설계서 기준 금액이며, 사업방법서나 상품요약서 또는 실제 약관과 다를 수 있습니다
  - 면책기간, 대기기간, 감액기간 같은 세부 조건과 면책사항은 약관을 직접 확인하시기 바랍니다
  - 최초 1회한 | 연간 1회 | 보험기간 중 1회 | 1일당 | 180일 한도 | 90일 | 일시금 | 실손 | 건별
  - 1년 미만 50% (소액암) | 2년 이내 감액 | 유사암 제외 | 갱신형 (10년) | 비갱신형 | 20년납 100세 만기
  - 1천만원 | 2천만원 | 3,000만원 | 5백만원 | 600만원 | 10만원 | 1억원 | 2만원
  - 자세한 조건은 약관에서 | 41세 이상, 40세 이하 | 찾지 못함 | 확인하지 못했습니다 | 근거에서 | 표준 코드
  - 항목에 문서 불일치가 있습니다 | 세부 담보나 유형마다 다름 | 아래에 따로 표시 | 1회까지
  - 표의 보장 제외 항목은 전부가 아닙니다. 자세한 조건은 약관에서 확인하세요
  - "확인 필요: 근거 자료에서 값을 확정하지 못했습니다. 조건이 없다는 뜻은 아닙니다"
  - 비교 자료에서 이 담보를 찾지 못했습니다. 보장하지 않는다는 뜻은 아닙니다 | 동일 질병당 1회
  - 상품 전체에 대한 공통 규정 | 조건이 없다는 뜻은 아닙니다 | 확인 필요
  - 명시 없음 | 확인되지 않음 | 표현 없음 | 해당 없음 | 담보 없음 | 확인 불가 | 문서 불일치 | 미보장
  - 뇌혈관질환 뇌졸중 뇌출혈 허혈성심장질환 급성심근경색 골절 화상 고액암 재진단암 진단비
  - EX3_COMPARE INTEGRATED_COMPARE exact comparison_table common_notes kpi_summary LUMP_SUM PER_DAY handler deterministic
  - "samsung, meritz, lotte, kb, db, hanwha, heungkuk, hyundai: 요양병원 등 원문에서 확인하실 수 있는가"
  - 보장금액 기준 비교, 2개 보험사, 종합병원, 결합, 보험료 인상, 암수술비를, 항암치료비를, UNKNOWN
  - "samsung: 1, meritz: 2, kb: 3, db: 4 | 삼성화재는 메리츠화재는 DB손해보험은 KB손해보험은 | 원문 확인이 필요합니다 | 치아파절 | 감액 100%"
  - 질병 상해 사망 후유장해 수술비 입원일당 통원 항암방사선약물치료비 표적항암약물허가치료비 특약
  - 일반상해 일반암 기타피부암 제자리암 경계성종양 다빈치로봇 기본계약 간편가입 순수보장형 해약환급금 미지급형 무배당
  - 보장 가능 여부 | 보장가능 | 해당하는 담보 | 확인할 수 없습니다 | 보장을 | 선택 | 프로그램
  - 진단확정된 경우 | 한 가지 | 공제가 | 특성을 | 보증 | 가입하신 담보 | 가입할 때

# The same for these nouns, alone or with a particle.
everyday_nouns: [보험, 보험료, 보험금, 보험사, 보장, 담보, 특약, 상품, 플랜, 계약, 가입, 해지, 납입, 납입면제, 납입기간, 한도, 금액, 조건, 기간,
  진단비, 수술비, 치료비, 일당, 간병비, 후유장해, 배상책임, 연금, 실손, 갱신형, 비갱신형, 무해지형, 기본형, 암보험, 건강보험, 종합보험, 운전자보험,
  로봇, 보철, 치아, 질환]
