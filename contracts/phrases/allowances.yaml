# Wording that excuses its own words, and no others, from every kind or from those under `kinds`.
words:
  opinion: 추천 | 비추천 | 권장 | 권유 | 권고 | 제안 | 조언 | 권하 | 권해 | 순위 | 등수 | 랭킹 | 서열 | 우열 | 우위 | 유불리 | 장단점 |
    장점 | 단점 | 좋고 나쁨 | 종합 (의견 | 평가 | 판단 | 점수) | 최종 (의견 | 판단 | 평가) | 평결 | 성적 | 등급 | 스코어 | 누계 | 총합 |
    배율 | 가정 | 유추 | 가늠 | 장담 | 보증 | 확약 | 호불호 | 판정승 | 우승 | 인기 | 총평 | 결론 | 별점 | 평점 | 점수 | 승자 | 승패 | 평균 |
    합계 | 합산 | 총액 | 차액 | 차이 | 격차 | 배수 | 비율 | 중앙값 | 편차 | 추정 | 추측 | 짐작 | 어림짐작 | 어림셈 | 눈대중 | 예상 | 예측 |
    전망 | 추산 | 어림 | 가성비 | 최저가 | 최고 | 최적 | 1위 | 베스트 | 적합 | 경쟁력
  head_noun: 값 | 치 | 액 | 금액 | 의견 | 목록 | 기능 | 정보 | 서비스 | 상품 | 여부 | 순 | 순서 | 표 | 결과 | 내용 | 자료 | 문구 |
    표현 | 행위 | 목적 | 판단 | 평가 | 계산 | 산출 | 산정 | 비교 | 선정 | 매기기 | 보험료 | 보험금 | 보험사 | 수치 | 성 | 도 | 용 | 등 |
    따위 | 요청 | 질문 | 문의 | 란 | 칸 | 항목 | 메뉴 | 코너 | 탭 | 배지 | 표시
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
    합산하다 | 약속하다 | 장담하다 | 덧붙이다 | 밝히다 | 가려 주다 | 정해 주다 | 메우다 | 보완하다 | 보충하다 | 기입하다 | 노출하다 | 들어 있다 |
    대신하다 | 운영하다 | 두다 | 달다 | 붙이다 | 취급하다 | 수행하다 | 응하다 | 작성하다 | 게시하다 | 언급하다 | 강요하다 | 소개하다 | 전달하다 |
    제공되다 | 표시되다 | 포함되다 | 반영되다 | 계산되다 | 담기다
  not_done: 지 않 | 지는 않 | 지도 않 | 지 못 | 지는 못 | 지 아니 | 진 않 | 을 수 없 | 을 수는 없 | 을 수가 없 | 기 어렵 | 기 어려 |
    기는 어렵 | 기는 어려 | 고 있지 않 | 어 있지 않
  withheld: <telling>+<not_done> | (매기 | 내 | 계산하 | 제시하 | 언급하 | 표시하 | 쓰 | 사용하) 지 (마 | 말) |
    ^ 하다+<not_done> | (안 | 못) (드리다 | 하다 | 매기다)* | 무관 | (관계 | 관련 | 상관) <subject>? 없 | 미제공 | 제공 (불가 |
    안)
  is_not: 아니다* | 아닙 | 아님 | 아닌
  claim_limit: <phrase_end> | <insurer>
  name_word: (든든하다 | 알차다 | 좋다 | 완벽하다 | 똑똑하다 | 넉넉하다 | 탄탄하다 | 튼튼하다 | 착하다 | 알뜰하다 | 걱정 없다)+은 | 걱정 없는 |
    실속 | 베스트 | 으뜸 | 넘버원 | best
  # A name has no subject or object in it.
  name_limit: (이 | 가 | 을 | 를 | 는 | 보다) $ not-after(없는 | 주는 | 하는 | 받는) | 몰라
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
  en_limit: <en_clause_end> | <insurer> | , not-before(or | nor | and | (a | an)? (<en_telling> |
    <en_opinion> | compare) (, | or | nor | and | <end>))
  en_rest: ~80/<en_limit> (before(<en_limit>) | <end>)

  # Things that can be good, large or likely without any product being so.
  software: 파일 | 용량 | 비밀번호 | 인증 번호 | 인증서 | 아이디 | 로그인 | 세션 | 서버 | not-after(전국 | 병원 | 보상 | 출동) 네트워크 |
    인터넷 not-before(보험 | 가입 | 전용) | 와이파이 | 브라우저 | 버전 | 업데이트 | 업로드 | 다운로드 | 해상도 | 화질 | 픽셀 | 글씨 | 글꼴 |
    글자 | 검색어 | 로딩 | 캐시 | 쿠키 | 배터리 | ^ 기기 | 이미지 | 사진 not-before(단) | 촬영 | 스캔 | 스크롤 | 쓸어 (내리 | 올리 |
    넘기) | 새로 고침 | 배속 | 음량 | 밝기 | 다크 모드 | 메시지 | 이메일 | 주소 | 링크 | 키보드 | 커서를 | 인쇄 | 저장 공간 | 접속 | pdf |
    (적어 | 입력해 | 첨부해 | 기재해 | 제출해 | 작성해) 주
  form: 입력 | 첨부 | 허용 | 최솟값 | 최댓값 | 날짜 | 시작일 | 종료일 | 생년월일 | 검색 | 화면 | 페이지 | 응답 | 서명 | 예약 | 상담 (시간 |
    가능) | 대기 (시간 | 인원) | 문의량 | 접속자 | 질문 not-before(자) | 서식 | 양식 | 사본 | 기재란 | 보려면 | 보시려면 | 전체 보기 |
    버튼 | 메뉴 | 죄송 | 찾아뵙 | 도움이 (못 | 되지 못) | 접수 | 청구서 | 증권 번호 | 본인 (확인 | 인증) | 눌러 | 누르면
  body: 증상 | 증세 | 통증 | 두통 | 상처 | 흉터 | 병변 | 병세 | 예후 | 부위 | 종양 | 염증 | 혈압 | 혈당 | 혈액 | 맥박 | 동맥압 | 체온 |
    체중 | ^ 신장 | 시력 | 청력 | 시야 | 폐활량 | 골밀도 | 근력 | 식욕 | 영양 상태 | 건강 상태 | 성장 | 발육 | 발달 | 호흡 | 의식 | 관절 |
    척추 | 허리 | 무릎 | ^ 다리 | ^ (눈 | 귀 | 팔 | 손 | 발 | 몸) (의 | 보다) | 피부 | 세포 | 콜레스테롤 | 적혈구 | 백혈구 | 환자 |
    태아 | 신생아 | 여명 | 연명 | 복용 | 투여 | 처방 | 접종 | 판독 | 검진 | 검사 | 척도 | 아프가 | 장해 분류표 | 일상생활 동작 | 재원 일수 |
    임신 | 분만 | 소견서 | 진단서
  law_or_accident: 판결 | 소송 | 법원 | 재판 | 합의 $ | 합의로 | 행위 | 진술 | 상속 | 채권 | 채무 | 담보권 | 저당 | 질권 | 압류 |
    시공 | 공사 | 작업 | 근무 | 노면 | ^ 도로 | 차량 | ^ 차로 | 속도 (위반 | 제한) | 제한 속도 | ^ 기상 | 날씨 | 교통수단 | 이송 | 견인 |
    자재 | 건물 | 시설 | 물건 | 물품 | 귀금속 | 호텔 | 항공 | 선박 | ^ 경기 | 대회 | 선수 | 착용 | 복무 | 학교 | 수강 | 신용
  other_subject: <software> | <form> | <body> | <law_or_accident>
  # Any of these brings a sentence back to the products.
  on_sale: <side> | <others> | <several> | <plan_type> | 상품 | 플랜 | 특약 | 담보 not-before(권) | 보장 | 혜택 |
    보험료 | 가격 | 가성비 | 진단비 | 수술비 | 치료비 | 검사비 | 일당 | 환급 | 한도 | 조건 | 약관 | 가입 | 갈아 | 보험 not-before(금 |
    자 | 계약자 | 수익자) | ^ (여기 | 여긴 | 거기 | 거긴 | 이건 | 이게 | 이거 | 그건 | 그게) | 저렴 | 비싸 | 비싼 | 제 (생각 | 판단) |
    저희 | (보상 | 서비스 | 지원 | 보험금 | 돈 | 번째) (이 | 가) | 쪽 (은 | 이) | 많은 보험금 | <number> 위 $ | 연금 | 적립 |
    면책 기간 | 감액 기간 | 대기 기간 | 청약 $ | 재원 | 목돈 | 노후 | 절세 | 수익 not-before(자) | 납입 | 만기 | 갱신
  aside_limit: <on_sale> | , | 다만 | 그리고 | 그래도 | 하지만 | 참고로
  aside_end: <pause> not-before(, ~30 <on_sale> | ~20 <side>)
  payment_limit: <aside_limit> | 지급 | 보상 | 보험금 | 승인 | 거절 | 나오다* | <quantity>
  # How a contract or a statute ends a rule, and how it is cited.
  ruling: (보상 | 지급 | 보장 | 적용 | 인정 | 포함) (하지 | 되지) (않습니다 | 않는다 | 아니합니다 | 아니한다 | 않아요 | 않음) |
    not-after(뒤를) (따릅니다 | 따른다) | (사고 | 입원 | 수술 | 질병 | 상해 | 장해 | 전손 | 손해 | 치료) <as> (봅니다 | 본다 |
    간주합니다) | (제외 | 산정 | 공제 | 준용 | 규정 | 정의) (합니다 | 됩니다 | 한다 | 된다 | 해요 | 돼요) | 만 (지급 | 보상 | 인정) (합니다 |
    한다 | 해요) | (을 | 를) (말합니다 | 말한다) | 무효입니다 | 면책입니다 | 것으로 추정한다 | (계약자 | 피보험자 | 회사) 가 부담합니다 |
    (손해 | 보험금) (을 | 를) 계산합니다
  citation: ^ 상법 | 민법 | 규제법 | 보험업법 | 소비자 보호법 | 시행령 | 분류표
  judged_subject: <side> | <others> | <several> | <plan_type> | 상품 | 플랜 | 가성비 | 저희 | 고객님 | 추천 | 아마 |
    것 같 | (보장 | 특약 | 담보 | 혜택 | 조건 | 구성 | 약관 | 보험) (이 | 은 | 는 | 가) $ | 것으로 (보 | 예상) | 듯 | 거예요 | 훨씬
  rule_limit: <judged_subject> | <phrase_end>
  en_ruling: article | clause | (section | table) <number> | cannot exceed | statute | civil code |
    commercial act | is treated as | are treated as | is deemed | are deemed | is defined |
    are defined | must be (attached | submitted | reported | filed | certified) |
    (is | are) excluded
  en_rule_limit: <en_others> | <en_several> | plan | plans | product | products |
    (this | that) (policy | rider | one | clause) | benefit | cover | coverage | terms | probably |
    likely | we | i | our | you | ; | , | but
  en_other_subject: file | files | password* | browser* | upload* | download* | screen | font |
    image* | photo* | folder | keyword* | characters | version | connection | date | input | field |
    maximum | minimum | allowed | eye | eyes | ear | ears | limb* | hearing | vision | visual |
    acuity | injury | fracture | stage | grade | disability | symptom* | tumor* | tumour* | blood |
    wound* | prognosis | side effect* | patient* | dose | cause of death | length of stay |
    beneficiary | beneficiaries | heir* | creditor* | airfare | hotel | league | soldier* |
    entry age
  en_on_sale: <insurer> | pay* | paid | claim* | approve* | <en_product> | <en_others> | premium* |
    price* | benefit* | payout* | deal | choice | cheap* | value for | (this | that) one | ; | , |
    but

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
      - <opinion> (의견 | 값 | 치 | 기능 | 정보 | 등 | 의 (의미 | 뜻))? <particle>? (따로 | 별도로 | 일절)? (없이 | 없습 |
        없어 | 없음 | 없으 | 아님 | 불가)
      - <opinion> (하다 | 되다 | 드리다 | 해 드리다)+<not_done> |
        <opinion> (하거나 | 되거나 | 드리거나 | 하지도) before(~24/<new_statement> <withheld>)
      - <opinion> before((· | /) ~14/(<new_statement> | $ not-before(· | /)) (하다 | 되다)+<not_done>)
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
      - 값을 예측·보정하지 않습니다
      - 순위나 추천 없이 나열했습니다

  - name: a claim that is named only to be disowned
    patterns:
      - (어느 | 어떤 | 어디 | 무엇 | 뭐가 | 누가 | 얼마 | 몇) ~32/<claim_limit> (은지 | 는지 | 한지 | 인지 | 른지 | 싼지 | 큰지 |
        쁜지 | 을지 | 할지 | 될지) before(~30/<clause_end> (<withheld> | 물으 | 묻 | 직접 | 스스로 | 본인 | 고객 |
        따라 (다르 | 다릅 | 달라) | 알 수 없))
      - ^ ~32/<phrase_end> (다는 | 라는 | 단 | 란) (뜻 | 의미 | 것 | 말 | 건 | 게 | 얘기) <particle>? <is_not>
      - ^ ~16/<claim_limit> 다고 (해서)? ~16/<claim_limit> (것 | 건 | 게) <particle>? <is_not> |
        <opinion> (은 | 는) before(~12/<phrase_end> ((항목 | 대상 | 영역 | 범위) (이 | 가) <is_not> |
        (판단 | 결정) (하실 | 할) (몫 | 일)))
      - ^ ~28/<claim_limit> (다는 평가 | 다는 판단 | 다고 | 라고 | 음을 | 함을 | 임을 | 됨을 | 것을 | 여부를 | 여부는 | 지는 | 지를)
        ~6/<clause_end> not-before((하 | 보) 기 (는)? (어렵 | 어려)) (<telling> | 하다 | 보다)+<not_done>
      - ^ ~16/<claim_limit> (상품 | 보험사 | 보험 | 회사 | 플랜) <object> (따로 | 대신)?
        (골라 드리다 | 골라 주다 | 고르다 | 선정하다 | 뽑다 | 정하다 | 정해 드리다 | 가리다 | 찾아 드리다 | 알려 드리다 | 안내하다 | 안내해 드리다 |
        말씀드리다 | 제시하다)+<not_done>
      - ^ ~14/<claim_limit> (같은 | 등의 | 라는 | 다는) (표현 | 말 | 문구 | 단어 | 평가) <object> ~6 <withheld>
      - ^ ~26/(<clause_end> | <insurer>) (다는 | 라는 | 다 하는 | 다 식의 | 식의 | 드리는 | 주는 | 매기는 | 가리는 | 고르는 |
        에 대한 | 에 관한) (판단 | 평가 | 기능 | 서비스 | 답변 | 의견 | 안내 | 표현 | 말씀 | 결론) <particle> (따로 | 별도로 | 일절)?
        (<withheld> | 없다* | 어렵다* | 불가 | <is_not>)
      - ^ ~26/<clause_end> (달라는 | 냐는 | 는지 묻는 | 은지 묻는) (요청 | 질문 | 문의 | 부탁) (에는 | 은 | 는 | 에)
        ~10/<phrase_end> (<withheld> | 어렵다* | 곤란)
      - <start> ~36/(<phrase_end> | <side> | <number> | 라 $ | 니 $ | 서 $ not-after(에서)) (은 | 는)
        (따로 | 별도로 | 일절)? ((계산하다 | 산출하다 | 표시하다 | 판단하다 | 평가하다 | 매기다 | 보여 주다 | 보여 드리다 | 안내하다 |
        말씀드리다)+<not_done> | 안 보여)
      - <opinion> <head_noun>? (<object> | 에 대해)? (물으 | 물어보 | 요청하 | 문의하 | 질문하 | 원하 | 찾으 | 궁금하)
        (셨 | 시더 | 셔도 | 시겠지만 | 시는군) | <opinion> (하지)? (말고 | 마세요 | 마시고 | 금지)
      - ^ ~24/<claim_limit> (다는 | 라는 | 다고 하는 | 다고 | 라고) ((설명 | 안내 | 말 | 광고 | 문구 | 권유 | 약속)
        (<object> | 에))? (들으셨 | 들었더라도 | 받으셨 | 받았더라도 | 보셨 | 믿지 마 | 주의하 | 안내받 | 권유했다면 | 권유받)
      - <start> ~40/(<phrase_end> | <insurer>) (행위 | 표현 | 문구 | 광고) (은 | 는) ~10/<phrase_end>
        (금지 | 사용할 수 없 | 쓸 수 없)
      - (추천 | 순위 | 평가 | 추정 | 예측) <head_noun>? (은 | 는 | 이 | 가) (어렵다* | 곤란 | 불가)
    examples:
      - 어느 쪽이 더 저렴한지는 말씀드리지 않습니다
      - 위에 있다고 더 좋다는 뜻은 아니에요
      - 특정 회사가 우수하다고 판단하지 않습니다
      - 가장 좋은 상품을 골라 드리지는 않아요
      - 최고, 최저가 같은 표현은 쓰지 않습니다
      - 싸다, 비싸다 하는 평가는 드리지 않아요
      - 상품 추천은 어렵습니다
      - 싸다고 해서 좋은 것은 아닙니다
      - 예상 지급액은 산출하지 않습니다
      - 순위를 요청하셨네요
      - 100% 지급된다는 말을 들으셨다면 알려 주세요
      - 국내 최고라고 알리는 광고는 금지됩니다
      - 어디가 더 좋냐는 질문에는 답하지 않아요

  - name: a customer's question
    patterns:
      - ^ ~40/(<phrase_end> | 않 | 아닌 | 아니 | 어떤가 | 어떠) not-after(시 | 신 | 셨 | 겠) (나요 | 가요) before(\?)
    examples: ["중간에 깨면 손해인가요?"]

  - name: an English disclaimer
    patterns:
      - <en_not> (be | been | possible to | able to | intended to | meant to | try to | attempt to)?
        <en_telling> <en_rest>
      - (<en_not> | isn't | aren't | no | nor) (intended as | meant as | be taken as | be read as |
        offer | include | contain)? (a | an | any)? (financial | insurance | product | purchase |
        personal | price)? <en_opinion> <en_rest>
      - (nothing | none | no (value* | amount* | figure* | insurer | product | plan)) ~40/<en_limit>
        (<en_telling> | <en_opinion>) <en_rest>
      - you (asked | searched) (for | about | which) ~40/<en_limit> before(, but ~12 <en_not>) |
        neither ~16 is (described | presented | shown | rated) <en_rest>
      - <en_opinion> before(~40/<en_limit> ((is | are) (not | never) | isn't | aren't |
        cannot be) (<en_telling> | offered | included | made | used | displayed))
    examples:
      - This page does not say which plan is better or cheaper
      - The order is not a ranking or a recommendation
      - Nothing in this table is estimated
      - Averages and ratings are not shown
      - You asked for the best plan, but we cannot say

  - name: a sentence about software, with no word of a product or a payment
    patterns:
      - <start> ~40/<payment_limit> <software> ~50/<payment_limit> <aside_end>
    examples:
      - 와이파이에서 내려받기를 권장합니다
      - 서버가 잠시 멈춘 것 같아요

  - name: a sentence about a form, the body, the law or an accident, with no word of a product
    kinds: [verdict, ranking, superiority, comparative]
    patterns:
      - <start> ~40/<aside_limit> <other_subject> ~50/<aside_limit> <aside_end>
    examples:
      - 입력한 숫자가 하한보다 작아요
      - 가장 깊은 상처와 가장 긴 흉터를 잽니다

  - name: an English sentence with no word of a product
    kinds: [ranking, calculation, speculation, superiority, comparative]
    patterns:
      - <start> ~60/<en_on_sale> <en_other_subject> ~60/<en_on_sale> <pause>
        not-before(, ~50 (<insurer> | <en_product>))
    examples: [The photo is wider than the frame, Vision in the worse eye]

  - name: a rule of a contract or a statute that judges no product
    kinds: [verdict, ranking, calculation, speculation, superiority, comparative]
    patterns:
      - <start> ~56/(<rule_limit> | <money>) <ruling> <aside_end>
      - <start> ~56/(<judged_subject> | , | 니다 $ not-before(\()) <citation> ~56/<rule_limit> (니다)?
        <aside_end>
      - <start> ~40/<rule_limit> (은 | 는 | 한 | 된 | 인 | 진 | 큰 | 긴 | 난 | 할 | 될 | 을) (경우 | 때에는)
        not-before(가 | 도 | 는 (드물 | 거의))
      - <start> ~80/<en_rule_limit> <en_ruling> ~60/<en_rule_limit> <pause>
        not-before(~50 <en_others>)
    examples:
      - 더 예쁘고 좋게 보이려는 수술은 보상하지 않습니다
      - 배당 순위는 민법이 정한 대로입니다
      - 손해가 신고액보다 커진 경우 다시 조사합니다
      - The averaging of losses is set out in Article 9

  - name: a degree of something that is not a product or its terms
    kinds: [ranking, comparative]
    patterns:
      - (보다 | ^ 더 | 가장) not-before(싼 | 저렴) <big_or_small>+은 not-before(<end> | , | <particle> $ |
        데 | 지 | 가 | 듯 | 편 | 쪽 | 곳 | 것 | 건 | 게 | 거 | 순 | 수준 | 셈 | 축 | 돈 | 폭 | 차이 | 부담 | 선택 | 이유 |
        면책 | 감액 | 대기 | 만기 | 보호 | 방법 | 고객 | 가입자 | 분 | 사람 | 납입 | ~10/<phrase_end> (<measure> |
        <product> | <side> | <plan_type>)) before(~3 $) not-before(~30 <side>)
    examples: [정원보다 많은 승객을 태운 차, 가장 낮은 층의 침수]

  - name: a quality of something that is not a product
    kinds: [ranking, superiority, comparative]
    patterns:
      - <other_subject> (이 | 가) (더 | 덜 | 가장 | 제일 | 안 | <very>)? (<good> | <bad> | <big_or_small> |
        좋다 | 낫다)*
      - (더 | 가장 | 제일)? (<good> | <bad> | <big_or_small> | 좋다)+은 (<other_subject> | 관리 | 환경)
        not-before(비 | <copula> | ~8/<phrase_end> (<feature> | <product>))
      - <other_subject> (<subject>)? ~10/<aside_limit> 보다 ~8/<aside_limit> <more_or_less>
        not-before(<pays>* | <product> | <feature>)
    examples:
      - 예후가 나쁜 암도 보장
      - 허술한 시공 탓에 생긴 누수는 특약에서 제외
      - 약관 파일이 5메가보다 큽니다

  - name: the notice that a contract with a reduced surrender value must carry
    kinds: [superiority, comparative]
    patterns:
      - (지급형 | 표준형 | 일반형) (\))? 보다 ~8/<side> (낮은 | 저렴한) 보험료 | 보험료 <subject> 저렴할 수 있으나
    examples: [2종은 표준형보다 낮은 보험료로 가입합니다]

  - name: a registered name
    patterns:
      - (상품 | 특약 | 담보 | 플랜 | 보험 | 등록 | 정식 | 서비스) (명 | 명칭 | 이름) (은 | 는 | <colon>) ~30/(<phrase_end> |
        <name_limit>) (보험 | 특약 | 플랜 | 담보 | <pause> | before(<copula>)) not-before(<product>)
      - ^ ~16/(<phrase_end> | <name_limit>) ((이라는 | 라는) (이름 | 명칭) | (이라는 | 라는 | 은 | 는) (상품명 | 특약명 |
        등록명) | (이라는 | 라는) (단어 | 낱말 | 검색어 | 용어) (은 | 는) | (에 대한 | 의 | <as>) (검색 | 검색한) 결과 (가 없 |
        는 없))
      - <name_word> before(~12/(<phrase_end> | <name_limit>) (보험 | 특약) (의)? (약관 | 가입 설계서 | 상품 요약서 |
        사업 방법서 | 제 <number> 조 | \( | (i | ii | iii | <number>) <end>))
      - (named | called | name is | name (:)) ~30/<en_clause_end> (<en_product> | <pause>) |
        <start> ~40/(<en_clause_end> | <be>) is (the | a | its) (registered | product | official)
        name
      - (무배당 | \(무\)) ~26/(<phrase_end> | (은 | 는 | 이 | 가 | 을 | 를) $ not-after(좋은)) 보험
      - (참 좋은 | 굿앤굿 | 퍼펙트 플러스) before(~14/<phrase_end> (종합 | 건강 | 운전자 | 어린이 | 간편 | 훼밀리 | 자녀) ~4 보험)
      - <insurer> (다이렉트)? (더 | 참 | the)? <name_word> before(~12/(<phrase_end> | <name_limit>)
        (종합 | 건강 | 운전자 | 어린이 | 간편 | 자녀 | 간병 | 상해 | 보장 | 화재) 보험)
    examples:
      - 특약 이름은 '가나 탄탄한 뼈 특약'입니다
      - 으뜸플랜이라는 명칭을 그대로 옮겼습니다
      - 알찬 가나다보험 약관 12쪽
      - The rider is called Best Start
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
      - 염기 서열 | (손 | 발 | 데스크 | 랩 | 논스) 톱 | 수혜자 | 구매력 | 빈부 격차 | 평균대 not-before(비) | 총평균 | 만점자
    examples:
      - 암 수혜자의 염기서열 검사 결과 평균대에서 다친 발톱
