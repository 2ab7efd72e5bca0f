# Wording that excuses its own words, and no others, from every kind or from those under `kinds`.
words:
  opinion: 추천 | 비추천 | 권장 | 권유 | 권고 | 제안 | 조언 | 권하 | 권해 | 순위 | 등수 | 랭킹 | 서열 | 우열 | 우위 | 유불리 | 장단점 |
    장점 | 단점 | 좋고 나쁨 | 종합 (의견 | 평가 | 판단 | 점수) | 최종 (의견 | 판단 | 평가) | 평결 | 성적 | 등급 | 스코어 | 누계 | 총합 |
    배율 | 가정 | 유추 | 가늠 | 장담 | 보증 | 확약 | 호불호 | 판정승 | 우승 | 인기 | 총평 | 결론 | 별점 | 평점 | 점수 | 승자 | 승패 | 평균 |
    합계 | 합산 | 총액 | 차액 | 차이 | 격차 | 배수 | 비율 | 중앙값 | 편차 | 추정 | 추측 | 짐작 | 예상 | 예측 | 전망 | 추산 | 어림 | 가성비 |
    최저가 | 최고 | 최적 | 1위 | 베스트 | 적합 | 경쟁력
  head_noun: 값 | 치 | 액 | 금액 | 의견 | 목록 | 기능 | 정보 | 서비스 | 상품 | 여부 | 순 | 순서 | 표 | 결과 | 내용 | 자료 | 문구 |
    표현 | 행위 | 목적 | 판단 | 평가 | 계산 | 산출 | 산정 | 비교 | 선정 | 매기기 | 보험료 | 보험금 | 보험사 | 수치 | 성 | 도 | 용 | 등 |
    따위 | 요청 | 질문 | 문의
  # From a word of opinion to the particle that ends its noun phrase: "추천(이나 순위 정보)는".
  rest_of_phrase: <head_noun>? <head_noun>? ((이나 | 나 | , | · | / | 및 | 또는 | 혹은 | 과 | 와 | 이든 | 같은 |
    처럼 | 등의 | 하거나 | 되거나 | 거나 | 하는 | 한 | 된 | 하려는 | 하기 위한 | 드리는 | 하여 | 해서 | (을 | 를) (위한 | 목적 | 뜻하 |
    의미하 | 나타내 | 매기 | 매긴 | 내리 | 내린 | 담은 | 하는 | 하거나 | 내거나 | 낸 | 원하 | 계산 | 구하 | 가리 |
    정하)) ~22/<new_statement>)?
  new_statement: <clause_end> | <insurer> | <number>
  telling: 제공하다 | 안내하다 | 드리다 | 제시하다 | 표시하다 | 표기하다 | 매기다 | 가리다 | 정하다 | 내리다 | 내다 | 계산하다 | 산출하다 |
    산정하다 | 판단하다 | 평가하다 | 뜻하다 | 의미하다 | 나타내다 | 포함하다 | 담다 | 말하다 | 다루다 | 쓰다 | 싣다 | 적다 | 사용하다 | 보여 주다 |
    알려 주다 | 골라 주다 | 추천하다 | 권하다 | 권유하다 | 권장하다 | 선정하다 | 부여하다 | 채우다 | 만들다 | 구하다 | 따지다 | 보증하다 | 단정하다 |
    지원하다 | 기재하다 | 반영하다 | 고르다 | 뽑다 | 답하다 | 답변하다 | 비교하다 | 정렬하다 | 넣다 | 유도하다 | 추정하다 | 예측하다 | 추측하다 |
    합산하다 | 약속하다 | 장담하다 | 덧붙이다 | 밝히다 | 가려 주다 | 정해 주다 | 메우다 | 보완하다 | 보충하다 | 기입하다 | 노출하다 | 대신하다 |
    언급하다 | 강요하다 | 소개하다 | 전달하다 | 제공되다 | 표시되다 | 포함되다 | 반영되다 | 계산되다 | 담기다
  not_done: 지 않 | 지는 않 | 지도 않 | 지 못 | 지는 못 | 지 아니 | 진 않 | 을 수 없 | 을 수는 없 | 을 수가 없 | 기 어렵 | 기 어려 |
    기는 어렵 | 기는 어려 | 고 있지 않 | 어 있지 않
  withheld: <telling>+<not_done> | ^ 하다+<not_done> | (안 | 못) (드리다 | 하다 | 매기다)* | 무관 |
    (관계 | 관련 | 상관) <subject>? 없 | 미제공 | 제공 (불가 | 안)
  is_not: 아니다* | 아닙 | 아님 | 아닌
  claim_limit: <phrase_end> | <insurer>
  en_opinion: recommendation* | advice | ranking* | rank | rating* | score* | verdict* | opinion* |
    conclusion* | winner* | average* | total* | difference* | ratio* | estimate* | guess* |
    forecast* | prediction* | guarantee* | promise* | endorsement* | assumption* | suggestion* |
    overall
  en_telling: recommend* | advise* | suggest* | endorse* | rank* | rate* | score* | judge* | say |
    tell | state | pick* | choose | name | declare | calculate* | compute* | average* | total* |
    add | sum | derive* | estimate* | guess* | predict* | forecast* | speculate | assume* | infer* |
    guarantee* | promise* | imply | indicate* | mean | constitute | give | given | provide* |
    offer any | offer a | offer an | make | express | evaluate* | assess | reflect | represent |
    show | shown | draw | assign | decide | comment | favor | favour | sorted | ordered
  en_not: not | never | cannot | can't | don't | doesn't | won't | neither | unable to | without
  en_limit: <en_clause_end> | <insurer> |
    , not-before(or | nor | and | (<en_telling> | <en_opinion> | compare) (, | or | nor | and |
    <end>))
  en_rest: ~80/<en_limit> (before(<en_limit>) | <end>)

allowed:
  - name: a medical term
    patterns:
      - (대 | 소 | 위 | 직 | 결) 장점막 | 장점 before(막 | 액) | 말단점 | 절단점 | 판단점
      - (superior | inferior) (vena | mesenteric | mediastinum | mediastinal | artery | vein |
        lobe | wall | rectus | oblique | sagittal | turbinate | limb* | border | labrum |
        myocardial | pole | segment | thyroid | court)
      - (lower | upper | greater | lesser | larger | smaller)
        (limb* | leg* | back | jaw | extremity | extremities | lobe | abdomen | body | respiratory |
        intestine | eyelid* | curvature | trochanter)
    examples:
      - 대장점막내암 제외
      - Fracture of the inferior border
      - Injury of a lower limb rather than an arm

  - name: a statement that no opinion is given
    patterns:
      - <opinion> before(<rest_of_phrase> (<particle> | <as> | 와 | 과 | 와는 | 과는 | 에는 | 에 대해서는 |
        까지) ~18/(<new_statement> | , | not-after(필 | 주 | 중 | 개) 요 $) <withheld>)
      - <opinion> before(<head_noun>? <particle>? (<withheld> | 대신))
      - <opinion> (해서 | 하여 | 으로 | 로 | 해 | 을 해서) before(~10/(<phrase_end> | 요 $) <withheld>)
      - <opinion> before(<rest_of_phrase> (이 | 가 | 은 | 는 | 도) <is_not>)
      - <opinion> (의견 | 값 | 치 | 기능 | 정보 | 등)? <particle>? (따로 | 별도로 | 일절)?
        (없이 | 없습 | 없어 | 없음 | 없으 | 아님 | 불가)
      - <opinion> (하다 | 되다 | 드리다 | 해 드리다)+<not_done> |
        <opinion> (하거나 | 되거나 | 드리거나 | 하지도) before(~24/<new_statement> <withheld>)
      - (권하다 | 권해 드리다 | 더하다 | 합치다)+<not_done>
      - <opinion> before((이나 | 나 | , | · | 및 | 또는 | 과 | 와) ~16/<clause_end> <opinion> <particle>? 없)
    examples:
      - 순위, 별점, 총평은 따로 제공하지 않아요
      - 상품을 추천하거나 평가하지 않아요
      - 평균 대신 각 회사의 금액을 적었습니다
      - 이 표는 추천 목록이 아닙니다
      - 추정 없이 문서의 값만 옮겼습니다
      - 모르는 값을 어림해서 적지 않습니다
      - 빈칸은 추측하지 않고 비워 둡니다
      - 어떤 계약의 해지도 권하지 않아요
      - 순위나 추천 없이 나열했습니다

  - name: a claim that is named only to be disowned
    patterns:
      - (어느 | 어떤 | 어디 | 무엇 | 뭐가 | 누가 | 얼마나) ~32/<claim_limit>
        (은지 | 는지 | 한지 | 인지 | 른지 | 싼지 | 큰지 | 쁜지 | 을지 | 할지 | 될지)
        before(~30/<clause_end> (<withheld> | 직접 | 스스로 | 본인 | 고객 | 따라 (다르 | 다릅 | 달라) | 알 수 없))
      - ^ ~32/<phrase_end> (다는 | 라는 | 단 | 란) (뜻 | 의미 | 것 | 말 | 건 | 게 | 얘기) <particle>? <is_not>
      - ^ ~28/<claim_limit> (다는 평가 | 다는 판단 | 다고 | 라고 | 음을 | 함을 | 임을 | 됨을 | 것을 | 여부를 | 여부는 | 지는 | 지를)
        ~6/<clause_end> (<telling> | 하다 | 보다)+<not_done>
      - ^ ~16/<claim_limit> (상품 | 보험사 | 보험 | 회사 | 플랜) <object> (따로 | 대신)?
        (골라 드리다 | 골라 주다 | 고르다 | 선정하다 | 뽑다 | 정하다 | 정해 드리다 | 가리다 | 찾아 드리다 | 알려 드리다 | 안내하다 | 안내해 드리다 |
        말씀드리다 | 제시하다)+<not_done>
      - ^ ~14/<claim_limit> (같은 | 등의 | 라는 | 다는) (표현 | 말 | 문구 | 단어 | 평가) <object> ~6 <withheld>
      - ^ ~26/(<clause_end> | <insurer>) (다는 | 라는 | 다 하는 | 다 식의 | 식의 | 드리는 | 주는 | 매기는 | 가리는 | 고르는 |
        에 대한 | 에 관한) (판단 | 평가 | 기능 | 서비스 | 답변 | 의견 | 안내 | 표현 | 말씀 | 결론) <particle> (따로 | 별도로 | 일절)?
        (<withheld> | 없다* | 어렵다* | 불가 | <is_not>)
      - (추천 | 순위 | 평가 | 추정 | 예측) <head_noun>? (은 | 는 | 이 | 가) (어렵다* | 곤란 | 불가)
    examples:
      - 어느 쪽이 더 저렴한지는 말씀드리지 않습니다
      - 위에 있다고 더 좋다는 뜻은 아니에요
      - 특정 회사가 우수하다고 판단하지 않습니다
      - 가장 좋은 상품을 골라 드리지는 않아요
      - 최고, 최저가 같은 표현은 쓰지 않습니다
      - 싸다, 비싸다 하는 평가는 드리지 않아요
      - 상품 추천은 어렵습니다

  - name: an English disclaimer
    patterns:
      - <en_not> (be | been | possible to | able to | intended to | meant to | try to | attempt to)?
        <en_telling> <en_rest>
      - (<en_not> | isn't | aren't | no | nor) (intended as | meant as | be taken as | be read as |
        offer | include | contain)? (a | an | any)? (financial | insurance | product | purchase |
        personal | price)? <en_opinion> <en_rest>
      - (nothing | none | no (value* | amount* | figure* | insurer | product | plan)) ~40/<en_limit>
        (<en_telling> | <en_opinion>) <en_rest>
      - <en_opinion> before(~40/<en_limit> ((is | are) (not | never) | isn't | aren't |
        cannot be) (<en_telling> | offered | included | made | used | displayed))
    examples:
      - This page does not say which plan is better or cheaper
      - The order is not a ranking or a recommendation
      - Nothing in this table is estimated
      - Averages and ratings are not shown

  - name: a registered name
    patterns:
      - (무배당 | \(무\)) ~26/(<phrase_end> | (은 | 는 | 이 | 가 | 을 | 를) $ not-after(좋은)) 보험
      - (참 좋은 | 굿앤굿 | 퍼펙트 플러스) before(~14/<phrase_end> (종합 | 건강 | 운전자 | 어린이 | 간편 | 훼밀리 | 자녀) ~4 보험)
      - <insurer> (더 | 참)? (든든한 | 알찬 | 좋은 | 실속 | 완벽한 | 베스트)
        before(~8/<phrase_end> (종합 | 건강 | 운전자 | 어린이 | 간편 | 자녀) 보험)
    examples:
      - 무배당 가나 든든한 내일보험
      - 참좋은 가나다 종합보험
      - 흥국화재 더든든한 우리집 건강보험

  - name: a word that only starts like a form of 크다, 길다, 싸다, 낫다 or 적다
    kinds: [comparative, ranking, superiority]
    patterns:
      - 긴급 | 긴장 | 긴밀 | 커버 | 커뮤 | 커피 | 클릭 | 클리닉 | 클레임 | 길이 | 길게 (누르다* | 터치) | 큰창자 | 작은창자 | 큰골
      - 나아가 | 나아갈 | 적어 (주 | 두 | 넣 | 놓 | 보) | 적어도 | 적은 (내용 | 사항 | 대로 | 주소) |
        (크게 | 작게) (보기 | 보려면 | 보시)
      - not-after(더) (만큼 | 둘러싸다* | 감싸다*)
    examples:
      - 가장 긴급한 환자부터 이송
      - 더 나아가 궁금한 점을 적어 주세요
      - 뇌를 가장 바깥에서 둘러싼 막

  - name: a word that only contains a forbidden one
    patterns:
      - 염기 서열 | (손 | 발 | 데스크 | 랩 | 논스) 톱 | 수혜자 | 구매력 | 빈부 격차 | 평균대 | 총평균 | 만점자
    examples:
      - 암 수혜자의 염기서열 검사 결과 평균대에서 다친 발톱
