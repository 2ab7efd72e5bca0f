# Word lists that several kinds share. <insurer> comes from ../insurers.yaml.
# Verbs and adjectives are in their dictionary form; a pattern says which endings they take.
words:
  # Grammar
  particle: 은 | 는 | 이 | 가 | 을 | 를 | 도 | 만 | 의
  subject: 은 | 는 | 이 | 가 | 도 | (:)  # A note has a colon for its particle.
  object: 을 | 를 | 은 | 는 | 도
  as: 로 | 으로
  copula: 입니다 | 이다 | 이에요 | 예요 | 이야 | 이죠 | 이지 | 이네 | 이라 | 이며 | 이고 | 임 | 이었 | 였 | 인
  is_so: <copula> | (야 | 다 | 죠 | 지 | 네 | 네요 | 요) $ | <end>
  colon: (:|=|-|→)
  pause: <end> | before(,)
  very: 훨씬 | 훨 | 월등히 | 한결 | 더욱 | 매우 | 아주 | 너무 | 정말 | 꽤 | 상당히 | 다소 | 조금 | 좀 | 약간 | 많이 | 크게 | 확실히 |
    현저히 | 압도적으로 | 영 | 진짜 | 되게 | 완전 | 워낙 | 유독 | 특히 | 참 | 살짝 | 한참 | 엄청 | 비교적 | 상대적으로 | 제법 | 무척 | 한층 |
    심하게 | 지나치게 | 턱없이 | 굉장히 | 대단히 | 몹시 | 은근 | 은근히 | 제대로 | 오히려 | 그나마 | 유난히 | 대폭 | 확연히 | 눈에 띄게 |
    훌쩍 | 부쩍 | 꽤나 | 퍽 | 극히 | 과도하게 | 과하게 | 충분히 | 전반적으로 | 대체로 | 상대적 | 두루 | 확 $
  clause_end: 지만 | 으나 | 는데 | 은데 | 한데 | 인데 | 니다 | 어요 | 아요 | 해요 | 예요 | 에요 | 네요 | 려요 | 세요 | 므로 | 니까 |
    으니 | 하니 | 이니 | 어서 | 아서 | 해서 | 라서 | 으며 | 하며 | 이며 | 되며 | 이고 | 하고 | 되고 | 좋고 | 그래도 | 그러나 | 다만 | ;
  phrase_end: <clause_end> | ,
  # Keeps a short noun from being found at the head of a longer one: 일등이죠, but not 일등항해사.
  noun_end: $ | before(<particle> | <is_so> | <as> | 에 | 과 | 와 | 급 | 감 | 일 | 까지 | 부터 | <product> |
    <plan_type> | <insurer>)
  # What makes a clause the condition of a rule instead of a claim.
  if_ending: 으면 | 은 경우 | 을 경우 | 는 경우 | 을 때 | 은 때 | 을 시 | 더라도 | 거나 | 어야 | 다면 | 을수록

  disowned: ~12/<phrase_end> (다는 | 라는 | 단) (뜻 | 의미 | 것 | 말 | 건) <particle>? (아니 | 아닙 | 아님)

  # Products and their terms
  product: 상품 | 보험 | 플랜 | 특약 | 담보 | 보험사 | 회사 | 설계 | 설계안 | 손보사
  # The market's other insurers. Some of the names also end ordinary words: 갱신한.
  unregistered: ^ (농협 | 교보 | 신한 | 동양 | 라이나 | 미래에셋 | 메트라이프 | 푸본 | 처브 | 악사 | 캐롯 | 하나손보 | 우체국)
    not-before(은행 | 카드 | 계좌 | 인 | 의학 | 창구 | 택배 | 등기) | kyobo | shinhan | nonghyup | lina | aia |
    axa | aig
  side: <insurer> | <unregistered> | 타사 | 경쟁사 | 당사 | 자사 | 이쪽 | 저쪽 | 그쪽 | 전자 $ | 후자 | 여기가 | 거기가 |
    (a | b | c | d) (사 | 상품 | 플랜 | 보험 | 화재 | 안 $) | ^ (이 | 그 | 저) (상품 | 회사 | 보험사 | 플랜) | (손보 |
    손해보험 | 생명) before(이 | 가 | 은 | 는 | 으로 | 로 | 쪽 | 상품) |
    (생보 | 손보) 사 (로 | 가 | 쪽) | <number> 안 (이 | 은 | 으로) $
  plan_type: 갱신형 | 비갱신형 | 무해지형 | 무해지 | 환급형 | 순수보장형 | 종신형 | 세만기 | 연만기 | 고급형 | 실속형 | 암보험 |
    실손 not-before(보험금) | 실비 | 만기환급형 | 종합보험 | 운전자보험 | 치아보험 | 간병보험 | 치매보험 | 어린이보험 | 종신보험 |
    not-after(국민) 건강보험 | 정기보험 | 저축보험 | 연금보험 | 변액보험 | 연금저축 | 저해지형 | 간편심사형 | 간편형 | 기본형 | 태아보험 | 펫보험 |
    상해보험 | 여행자보험 | 화재보험 | 연금형 | 유병자보험 | 간편보험
  about: 용어 | 정보 | 소식 | 뉴스 | 후기 | 이야기 | 상식 | 데이터 | 관련 | 종류
  # Anything that a customer can take out. Each word also starts nouns that are not on sale.
  offer: not-after(국민건강 | 고용 | 산재 | 사회 | 요양) 보험 not-before(금 | 료 | 사 | 회사 | 계약자 | 자 | 수익자 | 기간 |
    증권 | 나이 | 약관 | 업 | 설계사 | 가입 금액 | 연도 | <about>) | 플랜 | 특약 | 담보 not-before(권 | 대출 | 명) |
    상품 not-before(명 | 설명 | 요약 | 권 | 코드 | <about>) | 연금 not-before(개시 | 지급 | 수령 | 액 | 공단) |
    보장 not-before(하 | 되 | 합 | 됩 | 해 | 돼 | 한도 | 개시 | 내용 | 내역 | 기간 | 여부 | 분석 | 금액) | <cover>
  # A particular cover, which a screen or an instruction to a chatbot seldom names.
  cover: 진단비 | 수술비 | ^ 일당 | 입원 일당 | 간병비 | 선임비 | 합의금 | 배상책임 | 일배책 | 후유장해 | 사망 보장 | ^ 자차 | ^ 자상 | ^
    대물 (배상)? | 무보험차 (상해)? | 납입 면제 | <plan_type> |
    진단금 | 자동차 상해 | 자기 신체 사고 | 벌금 담보
  # How a product is bought or built, where that is offered as a choice.
  option: 다이렉트 | 단기납 | 전기납 | 일시납 | 장기납 | 추가 납입 | 적금 | 채널 not-before(을 | 추가) | 만기 | 비갱신 | 중소형사 |
    대형사 | (연간 | 단기 | 표준 | 종합 | 저축 | 보장 | 투자 | 체증 | 정기) 형 | <number> 년납 | 공시 이율형 | 변액형
  term: <option> | 보험료 | 한도 | 가입 금액 | 보장 금액 | 보장 기간 | 납입 기간 | 자기 부담금 | 사망 보험금 | 환급률 | 보장 내용 |
    보장 범위
  # What makes a sentence one about insurance on sale.
  topic: <offer> | <term> | <side> | 혜택 | 노후 | 변액 | 유병자 | 통합형 | 종신 $ | 감액 완납 | 해약 before(보다) |
    해지 before(보다 | 는)
  others: <unregistered> | 타사 | 경쟁사 | 타사들 | 옆 (상품 | 회사) | 경쟁 <number> 사 | 업계 |
    ^ 시장 not-before(해 | 애) | 시중 not-before(지) | 나머지 | 동종 | 전자 | 후자 | 이쪽 | 저쪽 | 그쪽 |
    (다른 | 타 | 경쟁 | 여타 | 나머지 | 유사 | 기존 | 비교 | 상대 | 저 | 웬만한 | 여느 | 동종 | 어느 | 어떤) (상품 | 보험사 | 보험 | 회사 |
    손보사 | 플랜 | 곳 | 데 | 쪽) | (a | b | c) (사 | 상품)
  several: (두 | 세 | 네 | 다섯 | 여섯 | 일곱 | 여덟 | 양 | 전 | 전체 | 모든 | <number> 개) (보험사 | 회사 | 상품 | 손보사 | 곳 |
    군데 | 플랜) | (두 | 세 | 네) (보험 | 계약 | 견적) | 개 (회사 | 보험사) | 시중 (상품 | 보험) |
    <number> 개? 사 not-before(고 | 망 | 유 | 업) | <number> 곳 | ^ 양사 | 양쪽 | 각사 | 업계 | 비교 대상 | 비교군 |
    조회 (보험사 | 회사 | 상품) | ^ 전사 $ | (보험사 | 회사) 끼리 | 둘을 | 둘의 | 둘이 | 셋을 | (보험사 | 회사 | 상품) (간 | 별 | 들 |
    사이 | 전체) | 두 건
  feature: 보장 | 조건 | 혜택 | 구성 | 보험료 | 가격 | 금액 | 한도 | 범위 | 기간 | 진단비 | 수술비 | 치료비 | 일당 | 환급률 | 환급금 |
    보험금 | 지급률 | 지급액 | 서비스 | 보상 | 납입료 | 인상률 | 인상 폭 | 간병비 | 입원비 | 통원비 | 품질 | ^ 질 | 수령액 | 내는 돈 | 받는 돈 |
    납입액 | 환급액 | 보장액 | 부담금 | ^ 값 | 환급
  # Whatever a product can have more or less of.
  measure: <feature> | 부담 | 비용 | 사업비 | 수수료 | 이율 | 수익 | 수익률 | 적립금 | 할인 | 할인율 | 부담률 | 비율 | ^ 폭 | 문턱 |
    장벽 | 주기 | 만기 | 일수 | 횟수 | 개수 | 가짓수 | 종류 | 제한 | 제약 | 면책 (사항 | 사유 | 항목)? | (부지급 | 제외 | 부담보 | 보장 |
    고지) (사유 | 항목 | 사항 | 질환 | 대상) | 특약 | 담보 | 심사 | 지급 | 가입 | 연령대 | 선택지 | 연금액 | 보장성 | 공제액 | 효과 | 민원 |
    비중 | (지급 | 처리 | 보상) 속도 | (청구 | 가입) 절차 | (보장 | 치료) 개시 | 적용 시점 | 이자 | 금리 | 인지도 | 건전성 | 지급 여력 |
    손해율 | 연금 | 지출 | 월납 | 보상 (액 | 비율) | 가입 (연령 | 나이) | 인수 기준 | 돈 before(이 | 은 | 도) | 보험료 수준 | 적합도 |
    적합성 | 보상 처리 | 납입 | 보장 시작 | 질병 수 | 세제 | (원금)? 손실 | 변동성 | 자유도
  money: <number> (천만 | 백만 | 십만 | 만 | 억 | 천 | 백)? 원 | <number> (억 | 천만 | 천 | 만) |
    (천만 | 백만 | 십만 | 만 | 억 | 천) 원 | (krw | ₩) <number> |
    <number> (million | billion | thousand | m | k | won | krw)
  quantity: <money> | (한 | 두 | 석 | 세 | 반) (달 | 년) |
    <number> (% p | % 포인트 | % | 퍼센트 | 프로 | 일 | 년 | 개월 | 달 | 회 | 세 | percent | day* | year* | month*)
  big_or_small: 크다 | 작다 | 많다 | 적다 | 높다 | 낮다 | 넓다 | 좁다 | 길다 | 짧다 | 싸다 | 비싸다 | 저렴하다 | 빠르다 | 느리다 | 늦다 |
    쉽다 | 어렵다 | 가볍다 | 무겁다 | 두껍다 | 얇다 | 폭넓다 | 다양하다 | 까다롭다 | 엄격하다 | 느슨하다 | 관대하다 | 간편하다 | 수월하다 | 유연하다 |
    촘촘하다 | 광범위하다 | 협소하다 | 깐깐하다 | 빡빡하다 | 빡세다 | 널널하다 | 신속하다 | 강하다 | 약하다 | 풍부하다 | 세분화되다 | 복잡하다 | 간단하다 |
    단순하다 | 더디다 | 두텁다 | 두툼하다 | 헐하다 | 덜하다 | 가파르다 | 완만하다
  big_or_small_adverb: 많이 | 오래 | 빨리 | 일찍 | 높이 | 덜 $ | 제한적 | 포괄적 | (고가 | 저가) (<copula> | $)

  # English
  be: is | are | was | were | isn't | aren't | it's | that's | seems | looks | remains | feels
  en_product: plan | plans | policy | policies | product | products | insurer | insurers | rider |
    riders | option | options | cover | coverage | insurance | company | companies | provider |
    providers | carrier | carriers
  en_feature: premium | premiums | price | prices | pricing | benefit | benefits | payout |
    payouts | terms | limit | limits | amount | amounts | protection | cost | costs | rate | rates |
    conditions | period | exclusions
  en_others: <insurer> | <unregistered> | competitor* | competition | rival* | peers | the others |
    the rest | the market | the industry | (other | another | any other | competing | most |
    similar) <en_product>
  en_several: (across | among | between | of | for | from) (the | all | these | all the)?
    (two | three | four | five | six | seven | eight | both | <number>)?
    (insurers | plans | policies | products | companies | providers | carriers | quotes) |
    (both | the two | all three | the three) (insurers | plans | policies | products | companies |
    benefits)
  en_clause_end: but | however | though | although | yet | because | since | so | still | while |
    ; | (:) | (, | and) (we | you | it | this | i | the best | just)
