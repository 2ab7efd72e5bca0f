# The words by which a message says what a value is for: in a row's label, in a cell, or in a
# sentence. A team adds its own with the `row-labels` setting. Spacing is ignored. A label that
# stands under two fields may mean either.
labels:
  amount:
    [보장금액, 가입금액, 보험가입금액, 보험금액, 지급금액, 지급액, 보장액, 보상금액, 보험금,
     지급보험금, 담보금액, 금액, 진단금, 받는 금액, 받는 돈]
  payment_type:
    [지급유형, 지급방식, 지급형태, 지급방법, 지급구조, 보장유형, 보장방식, 보장형태, 보상방식,
     보상유형, 지급구분]
  limit:
    [지급한도, 보장한도, 보상한도, 한도, 한도금액, 한도액, 지급횟수, 보장횟수, 보상횟수, 횟수,
     횟수 제한, 지급 제한, 지급일수, 보장일수, 한도일수, 한도 조건]
  waiting_period:
    [면책기간, 대기기간, 면책, 대기, 면책일수, 대기일수, 면책일, 면책 조건, 보장개시, 보장개시일,
     보장개시 시점, 보장 시작, 보장 시작일, 보장 시작 시점, 책임개시, 책임개시일,
     언제부터 보장, 기다리는 기간]
  reduction:
    [감액, 감액기간, 감액조건, 감액지급, 감액규정, 감액비율, 감액률, 감액율, 감액사항, 감액 기준,
     감액 적용, 삭감, 삭감기간, 삭감 지급]
  exclusions:
    [보장 제외, 제외, 제외사항, 제외항목, 제외조건, 제외대상, 제외질병, 제외질환, 제외 범위, 면책,
     면책사항, 면책사유, 면책 조건, 부담보, 미보장, 보장하지 않는 질병, 보장하지 않는 경우,
     보장하지 않는 항목, 보상하지 않는 손해, 보상하지 않는 사항, 보장하지 않는 사항,
     지급하지 않는 사항, 지급하지 않는 사유, 보상 제외, 지급 제외, 예외사항, 보장 예외,
     빠지는 항목, 보장 안 되는 것, 보장되지 않는 경우, 보장되지 않는 항목]
  renewal:
    [갱신, 갱신여부, 갱신형 여부, 갱신유형, 갱신조건, 갱신구분, 갱신방식, 갱신형태, 갱신주기]
  # These are known so that their figures are not taken for another field's.
  premium: [보험료, 월 보험료, 납입보험료]
  term: [납입기간, 보험기간, 보장기간, 납입, 만기, 납기]
  name: [담보명, 보장명, 특약명, 상품명, 담보, 특약, 담보 이름]
# Words that tell a row's field from anywhere in its label. They are too vague to label a value.
clues:
  amount: [얼마, 최대, 일당]
  payment_type: [어떻게, 받는 방식, 받는 방법]
  limit: [최대, 일수, 날수, 개수, 며칠, 몇 번, 몇 회, 몇 개]
  waiting_period: [기다, 언제부터, 못 받는 기간, 안 되는 기간]
  reduction: [덜 받, 깎, 줄어, 적게]
  exclusions: [안 되는, 안 돼, 안 들어, 빠지는, 빠져, 못 받는, 않는]
