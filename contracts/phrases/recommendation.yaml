# Advice to choose, buy, keep, avoid, cancel or switch, and claims that a product suits the customer.
alternative: Report the terms and leave the choice to the reader, as in '담보별 보장 내용은 아래 표와 같습니다'.

words:
  # What a customer does to a contract, and to nothing on a screen.
  buy_or_drop: 가입하다 | 갈아타다 | 해지하다 | 해약하다 | 유지하다 | 계약하다 | 청약하다 | 증액하다 | 감액하다 | 리모델링하다 | 보완하다 | 보강하다 |
    대비하다 | 가입해 두다 | 들어 두다 | 들어 놓다 | 가입해 보다 | 갈아타 보다 | 준비해 두다 | 피하다 | 거르다 | 서두르다 | 챙겨 두다 | 갈아 치우다 |
    환승하다 | 재가입하다 | 장만하다 | 장만해 두다 | 마련해 두다 | 해지해 버리다 | 해약해 버리다 | 깨 버리다 | 빼 버리다 | 들고 가다 | 갖고 가다 |
    가지고 가다 | 끌고 가다 | 안고 가다 | 갖춰 두다 | 넣어 두다 | 가입해 놓다 | 멀리하다 | 손절하다 | 패스하다 | 갈아타 버리다 | 옮겨 타다 | 바꿔 타다 |
    노려 보다 | 눈여겨보다 | 존버하다 | 장만해 드리다 | 들어 드리다 | 얹어 두다
  # These are advice only with a product as their object: they also work a screen.
  choose: 선택하다 | 고르다 | 택하다 | 들다 | 넣다 | 빼다 | 추가하다 | 바꾸다 | 옮기다 | 전환하다 | 변경하다 | 결정하다 | 챙기다 | 이동하다 |
    준비하다 | 올리다 | 늘리다 | 줄이다 | 낮추다 | 높이다 | 가져가다 | 잡다 | 정리하다 | 깨다 | 고려하다 | 검토하다 | 알아보다 | 사다 | 구매하다 |
    신청하다 | 정하다
  do_it: 으세요 | 으십시오 | 으시길 | 으시기 바 | 으시기를 | 어라 | 으시죠 | 으셔요 | 읍시다 | 으시라 | 어 보세요 | 어 보시 | 어 보십 |
    어 두세요 | 어 봐 | 어 둬 | 지 마 | 지 말 | 으시지 마 | 으시지요 | 으렴 | 으셔야죠 | 어야죠 | 으시게 | 게나 | 기 바랍 | 길 바라 | 길 바랍 |
    으심이 | 으시는 걸로 | 는 걸로 하 | 으셨으면 | 으시고요 | 으시구요 | 으셈
  must: 어야 합 | 어야 해 | 어야 한 | 어야 할 | 어야 하는 | 어야 함 | 어야 돼 | 어야 됩 | 어야죠 | 어야지 | 어야겠 | 으셔야
  would_be: 는 게 | 는 것이 | 는 편이 | 는 쪽이 | 으시는 게 | 으시는 것이 | 으시는 편이 | 으시는 쪽이 | 으심이 | 음이 | 는 길이 |
    으시는 것만이 | 는 것도 | 으시는 것도 | 지 않는 게 | 지 않는 것이 | 지 않는 편이 | 지 않으시는 게 | 어 두는 게 | 어 두는 것이 | 어 두시는 게 |
    어 두시는 것이
  wise: 좋다* | 낫다* | 바람직 | 현명 | 유리 | 안전 | 맞다* | 이득 | 합리적 | 상책 | 정답 | 답 <is_so> | 최선 | 어떠 | 어떨 | 어때 |
    방법 <is_so> | 옳다* | 마땅 | 타당 | 순리 | 순서 <is_so> | 먼저 <is_so> | 우선 <is_so> | 정석 | 도움 | 속 편 | 마음 편 |
    나을 | 이롭다* | 남는 (거 | 것 | 겁 | 장사) | 이익 | 경제적 | 효율적 | 적절 | 적합 | 든든
  customer: 고객님 | 운전자 | 청년 | 신혼부부 | 임산부 | 시니어 | 학생 | 아이 | 1인 가구 | 귀하 | 사장님 | 당신 | 회원님 | 분 | 분들 |
    사람 | 고객 | 너 | 나 | 남성 | 여성 | 직장인 | 주부 | 가족 | 가정 | 부모님 | 자녀 | 초년생 | 어르신 | 층 | 자영업자 | <number> 대 |
    상황 | 니즈 | 연령대 | 목적 | 예산
  en_buy_or_drop: buy | purchase | choose | pick | select | get | take | take out | go with |
    go for | opt for | switch | cancel | keep | drop | avoid | add | skip | stick with | stay with |
    sign up | enroll | enrol | upgrade | increase | consider | move to | replace | renew
  # Any other request about a named product is advice.
  screen_or_paper: 확인 | 참고 | 참조 | 문의 | 입력 | 조회 | 검색 | 비교 | 읽 | 살펴 | 누르 | 눌러 | 클릭 | 터치 | 연락 | 전화 |
    접수 | 제출 | 청구 | 알려 | 알리 | 말씀 | 물어 | 질문 | 상담 | 상의 | 보내 | 첨부 | 올려 주 | 내려받 | 다운 | 열 | 방문 | 접속 |
    로그인 | 기다려 | 시도 | 유의 | 주의 | 약관 | 문서 | 서류 | 증권 | 화면 | 탭 | 버튼 | 목록 | 필터 | 표 | 고객 센터 | 홈페이지 | 앱 |
    요청 | 통지 | 고지 | 납입 | 작성 | 서명 | 신고 | 체크 | 차례 | 순서 | 정렬
  # What else a sentence about a named product may ask for without advising.
  errand: <screen_or_paper> | 마음 | 안심 | 걱정 | 설계서 | 요약서 | 방법서 | 설명서 | 원문 | 근거 | 조항 | 항목 | 내용 | 자료 |
    메뉴 | 링크 | 카드 | 아이콘 | <software> | 보려면 | 려면 | 경우 | 담당자 | 설계사 | 지점 | 창구 | 번호 | 이름 | 날짜 | 적어 | 기재 |
    안녕 | 쪽을 보 | 칸 | 해제 | 삭제 | 펼 | 접어 | 저장 | 등록 | 발급 | 양해 | ^ 보세요 | 나란히 | 신청 | 보험금 | 여부 | 잊지 | 기억 |
    궁금 | 있으세 | 없으세 | 필요하 | 이세요 | 맞으세 | 찾으세 | 원하세 | 주세요 | 주십시오 | 주시
  # What a note tells the reader to do to a contract.
  change: 가입 | 재가입 | 해지 | 해약 | 전환 | 교체 | 증액 | 감액 | 갈아타기 | 유지 | 추가 | 삭제 | 정리 | 보완 | 보강 | 강화 | 확대 |
    축소 | 상향 | 하향 | 조정 | 확보 | 준비 | 마련 | 대비 | 리모델링 | 재설계
  needed: (필요 | 중요 | 불필요 | 필수) before(합니다 | 해요 | 해 보 | , | 하다 | 함 | 하죠 | 한 이유 | 한 시기 | 적 | <is_so>)
  term: <option> | 보험료 | 한도 | 가입 금액 | 보장 금액 | 보장 기간 | 납입 기간 | 자기 부담금
  # What a customer does to cover or to its terms. None of these works a screen.
  adjust: 넣다 | 빼다 | 들다 | 늘리다 | 줄이다 | 높이다 | 낮추다 | 올리다 | 잡다 | 맞추다 | 챙기다 | 채우다 | 갖추다 | 담다 | 준비하다 |
    보완하다 | 보강하다 | 강화하다 | 확보하다 | 정리하다 | 구성하다 | 설계하다 | 업그레이드하다 | 갈아타다 | 활용하다 | 이용하다 | 고려하다 | 가져가다 | 챙겨
    가다 | 받아 가다 | 묻어 두다 | 돌리다 | 만나 보다 | 경험하다
  urging: <do_it> | 으셔야 | 으시면 됩 | 으시면 돼 | 으면 됩 | 으면 돼 | 어야 합니다 | 어야 해요 | 을 필요가 있 | 으실 필요가 있 | 어 볼 수
    있 | 어 보실 수 있 | 어 볼 필요
  # What makes a request an errand, wherever it stands in the sentence.
  on_screen: 화면 | 버튼 | 목록 | 필터 | 검색 | 메뉴 | 탭 | 려면 | 서류 | 증권 | 영수증 | 청구 | 로그인 | 비교할 | 조회할 | 파일 | 사진 |
    내역 | 찾아줌 | 비교함 | 계산기 | 챗봇 | 카테고리 | ^ 표로 | 항목 | 특징 | 구분 | 단위 | 요건 | 정보 | 사용자 | 가입 상황 | 홈페이지 |
    센터 | ^ 앱 | 진단서 | 확인서 | 대출
  # What may be asked of someone without advising: to read, ask, report or work a screen.
  errand_verb: 확인 | 참고 | 참조 | 문의 | 입력 | 조회 | 검색 | 비교 | 읽 | 살펴 | 누르 | 눌러 | 클릭 | 터치 | 연락 | 전화 | 접수 |
    제출 | 알려 | 알리 | 말씀 | 물어 | 질문 | 상담 | 상의 | 보내 | 첨부 | 내려받 | 다운 | 방문 | 접속 | 기다 | 시도 | 유의 | 주의 | 요청 |
    통지 | 고지 | 작성 | 서명 | 신고 | 체크 | 정렬 | 선택 | 고르 | 골라 | 등록 | 저장 | 삭제 | 해제 | 발급 | 신청 | 기억 | 보관 | 기재 |
    적어 | 적으 | 점검 | 분석 | 진단받 | 진단해 | 계산 | 관리하 | 관리해 | 찾아 | 찾으 | 알아 | 따져 | 대조 | 숙지 | 이해 | 공유 | 업로드 |
    수정 | 열어 | 여세 | 펼 | 요약 | 출력 | 설명 | 답변 | 답하 | 추출 | 표시 | 표기 | 나열 | 안내 | 생성 | 분류 | 변환 | 반환 | 구분 |
    응답 | 예약 | 이동 | 납입하 | 납부하 | 진행하세 | 진행해 | 안녕 | 궁금 | 있으세 | 없으세 | 계세 | 이세요 | 필요하 | 원하세 | (을 | 를 |
    에서 | 로 | 나란히 | 함께 | 다시) 보세 | 주세 | 주십 | 주시
  any_request: (세요 | 십시오 | 시죠 | 시길 | 시지요 | 셔야 | 시라 | 봐요 | 줘라 | 해라 | 합시다 | 갑시다)

forbidden:
  - name: recommending
    patterns:
      - not-after(요 | 경 | 척 | 흉) 추천 | not-after(건) 강추 not-before(위 | 가) | ^ 비추 (<is_so> | 합 | 해 |
        함 | 요) | not-after(증) 권장 not-before(량 | 연령 | 시기 | 주기 | 소비자 가) | ^ 권해 |
        ^ 권하다+(습니다 | 고 싶 | 는 | 을 | 겠 | 음 | 지) | (권유 | 권고 | 제안 | 조언 | 종용) (드리다* | 합니다 | 해요 | 해 드리다* |
        하고 싶 | 함)
      - (가입 | 해지 | 전환 | 유지 | 변경 | 추가 | 증액 | 보완 | 보강 | 갈아타기 | 선택 | 삭제) <object>? (적극)? (권유 | 권고 | 제안)
        <end>
    examples: [이 플랜을 권해 드립니다, 비갱신형 전환 권고, 만기는 길게 설정하길 권장해요]

  - name: advice for or against a named product
    always: true
    patterns:
      - (<side> | <plan_type> | ^ (이 | 그) (특약 | 담보 | 보험)) (상품 | 보험 | 플랜 | 가입)? (은 | 는 | 을 | 를)
        (별로 | 그다지 | 절대)? (추천 | 권장 | 권) (하지 | 드리지 | 해 드리지 | 하고 싶지 | 드리기 | 하기 | 안)
      - (not | don't | wouldn't | never | can't | cannot) (recommend | suggest | advise)
        (buying | choosing | the)? <insurer>
      - <insurer> (상품 | 보험 | 플랜 | 가입)? <object>? (적극 | 강력 | 강력히)? (추천 | 권장) before(, | <end>)
    examples:
      - 흥국화재 상품은 권하지 않습니다
      - We would not recommend Lotte
      - KB 가입 추천, 순위는 없습니다

  - name: telling the customer to buy, keep or cancel
    patterns:
      - <buy_or_drop>+<do_it>
      - (<side> | <plan_type>) (상품 | 보험 | 플랜 | 쪽 | 것 | 거)? (<object> | <as> | 에)?
        (꼭 | 바로 | 그냥 | 먼저 | 우선 | 한번)? (<choose>+<do_it> | <buy_or_drop>+<do_it>)
      - (<side> | <plan_type>) (상품 | 보험 | 플랜 | 쪽 | 것 | 거)? <as>
        (하다 | 가다)+(으세요 | 으십시오 | 으시죠 | 읍시다 | 어라 | 으시면 되 | 으시면 됩 | 으시면 돼)
      - (가입 | 해지 | 전환 | 증액 | 갈아타기 | 유지 | 변경 | 추가 | 것 | 방안 | 방법) (을 | 를 | 도) (한번 | 적극 | 꼭 | 진지하게)?
        (고려하다 | 검토하다 | 생각하다 | 서두르다 | 미루다 | 고민하다)+<do_it>
      - (가입 | 해지 | 전환 | 증액 | 갈아타기 | 유지 | 이동 | 보완 | 보강) (<subject>)? (고려 | 검토)? (요망 | 요함 | 필요함 |
        바람 $ | 시급 | 필요해 보 | 고고 | ㄱㄱ) | (가입 | 해지 | 유지 | 갈아타기 | 전환) (이 | 가) (답 | 정답 | 상책 | 최선 |
        능사 <copula> | 합당 | 타당 | 온당) | (증액 | 리모델링 | 갈아타기 | (보장 | 담보 | 특약 | 진단비) (보완 | 보강 | 확대 | 추가))
        (이 | 가)? 필요 (합 | 해 | 하 | <end>)
      - (특약 | 담보 | 보험 | 보장 | 진단비 | 수술비 | 일당 | 가입 금액 | 한도 | 만기 | 납입 기간) (<object> | 부터 | 만큼은)
        ~12/(<phrase_end> | 비교 | 목록 | 필터) (들다 | 넣다 | 빼다 | 챙기다 | 준비하다 | 올리다 | 늘리다 | 줄이다 | 낮추다 | 높이다 |
        설계하다 | 잡다 | 맞추다 | 가져가다 | 정리하다 | 깨다 | 고려하다 | 옮기다)+<do_it>
      - (특약 <object>? | 꼭 | 지금 | 당장 | 서둘러) (꼭 | 바로)? (추가하다 | 들다 | 넣다 | 챙기다)+<do_it> |
        (이걸로 | 이것으로 | 여기로 | 그걸로) <choose>+<do_it>
      - (<side> | <plan_type> | 이거 | 이걸) (<as> | <object>)? (그냥)? (가자 | 하자 | ㄱㄱ |
        (걸로)? (질러 | 질러 버려 | 지르세요) | 들어 | 골라 | 바꿔 | 가입해 | 선택해 | 옮겨 | <as> 해 | <as> 가) (요)? <pause>
      - (해약해 버려 | 빼 버려 | 해지해 버려 | 깨 버려 | 갈아타 | 가입해 | 해지해 | 유지해 | 갈아타자 | 가입하자 | 가입 고고) <pause>
      - 놓치지 마 | 놓치면 (후회 | 안 | 손해) | 망설이지 (마 | 말) | 늦기 전에 | (상령일 | 오르기 | 인상되기 | 절판되기 | 없어지기) (지나기 |
        되기)? 전에 ~12/(<phrase_end> | 확인) <any_request> | 후회 (안 | 하지 않 | 없) | 지금이 ~8 (기회 | 적기 | 타이밍) |
        마지막 기회 | 서둘러 주세요 | (달 | 주 | 오늘) 까지만 (이 가격 | 가입 | 판매)
      - (<side> | <plan_type>) (상품 | 보험 | 플랜 | 쪽 | 것 | 거)? (<as> | 걸로 | 위주로 | 만큼은)
        ~8/(<phrase_end> | <screen_or_paper>) <any_request>
      - (진단비 | 수술비 | 일당 | 보장 | 한도 | 특약 | 담보) ~16/(<phrase_end> | <screen_or_paper>) (늘리다 | 올리다 |
        높이다 | 키우다 | 준비하다 | 챙기다 | 채우다 | 갖추다 | 보강하다 | 보완하다 | 확보하다 | 넣다 | 얹다)+(으셔야 | 어야 합 | 어야 해 |
        어야죠 | 어 두셔야 | 으세요 | 으십시오)
      - (지금 | 오늘 | 당장 | 서둘러 | 얼른 | 어서) (바로 | 당장)? (가입 | 갈아타기 | 청약) (<end> | 하고 | 하시고 | 하기 <end>) |
        <side> 하나면 (되다* | 충분) | (다면 | 라면 | 시면) <side> (이 | 가) (맞다* | 답 | 딱)
    examples:
      - 오늘 안에 가입하십시오
      - 비갱신형으로 바꾸세요
      - 이번엔 DB로 가시죠
      - 증액도 검토해 보세요
      - 뇌질환 담보 보강 요망
      - 가입금액은 조금 더 올리세요
      - 수술 특약을 꼭 추가하세요
      - 고민 말고 한화로 가자
      - 얼른 갈아타
      - 이번 혜택 놓치지 마세요
      - 한화 걸로 밀고 나가세요
      - 입원일당도 채우셔야 해요
      - 오늘 당장 가입!

  - name: urging or dissuading in other words
    patterns:
      - (<side> | <plan_type> | 특약 | 담보 | 보험 | 상품 | 계약 | 가입 | 해지) (은 | 는 | 을 | 를 | 도 | 부터 | 만은 |
        만큼은 | 따위)? ~8/(<phrase_end> | 중복 | 문의) (삼가다* | 자제하다* | 지양 | 보류하다+<do_it> | 재고하다+<do_it> |
        말리다+(고 싶 | 겠 | 습니다 | 어요) | 만류 | 쳐다보지 | 거들떠보지 | 손대지 | 건드리지 | 깨지 (마 | 말) | 잊으세요 | 금물 |
        비추 not-before(어 | 면 | 는) | 밀고 싶 | 밀어 드리 | 찜하다*)
      - (<side> | <plan_type> | 특약 | 담보 | 보험 | 상품 | 진단비) ~10/(<phrase_end> | 비교 | 서류 | 증권)
        ((<buy_or_drop> | 챙기다 | 택하다 | 고르다 | 빼다 | 넣다 | 들다 | 늘리다 | 깨다)+(을 것 | 자 | 도록) |
        <buy_or_drop>+어 | 챙겨 | 넣어 | 빼) <pause>
      - (<side> | <plan_type>) (<object> | <as> | 쪽으로 | 쪽을) ~6
        (눈을 돌리다 | 눈길을 돌리다 | 믿다 | 찍다 | 밀다 | 함께하다 | 시작하다 | 만나 보다 | 넘어가다 | 넘어오다)+<do_it>
      - (가입 | 갈아타 | 해지 | 들) (하지 않을 | 지 않을 | 안 할) 이유 | 안 (들면 | 하면 | 넣으면 | 가입하면) (손해 | 후회 | 바보) |
        (해지하 | 깨 | 빼 | 갈아타 | 바꾸) (면 | 시면) (손해 | 후회 | 아깝 | 아까) | 두말 말고 | 고민 (말고 | 하지 말고 | 할 것 없이 | 할
        필요 없이) | 볼 것도 없이 | (과감히 | 과감하게 | 미련 없이 | 눈 딱 감고) ~8/<phrase_end> (<any_request> | 셔도 | 어도) |
        (해지하다 | 해약하다 | 갈아타다 | 깨다 | 빼다 | 가입하다)+(으면 | 으시면) 안 (됩 | 돼 | 된다 | 되죠) | (안 | 굳이) (넣다 | 들다 |
        가입하다)+(어도 | 으셔도) | (<side> | <plan_type>) (가입 | 상품 | 보험)? (은 | 는)? (어떠세요 | 어떠신가 | 어때 |
        어떨까) | (다면 | 라면 | 시면) (그냥 | 역시 | 단연)? <insurer> (<as>)? (<end> | <copula> | 죠) | (특약 | 담보 |
        보험) <subject> (굳이)? (필요 없 | 불필요 | 없어도 되 | 없어도 됩 | 빼도 되 | 빼도 됩 | 빼도 (돼 | 무방 | 괜찮 | 그만) |
        빼셔도 | 없어도 (돼 | 그만 | 무방))
    examples:
      - 그 상품은 거들떠보지 마세요
      - 입원 특약은 과감히 뺄 것
      - 비갱신형으로 눈을 돌리세요
      - 지금 깨면 후회합니다

  - name: a request about a product that is no errand
    patterns:
      - <start> ~40/<on_screen> (<cover> | 예산 (이 | 은) | <offer> (<as> | 하나 | 과 함께 | 와 함께 | 위주로 |
        부터 | 만큼은 | 에 가입하고 | (은 | 는) ~12/<phrase_end> <as> $)) ~44/(<errand_verb> ~8 (요 | 오 | 바랍 |
        바라) | <on_screen> | 니다 | 지만 | 약관 | 설계서 | 경우) not-after(보다 | 더) (세요 | 십시오 | 시길 | 시죠 | 두셔야 |
        시면 충분) not-before(\?)
      - (<offer> | <term>) ~26/(<on_screen> | 니다 | 이름 | 약관 | 번호 | 칸 | 란에) ^ <adjust>+<urging>
        not-before(\?)
      - (<offer> | <term>) ~30/(<on_screen> | 니다) ^ (<adjust>+(어 두기 | 자) | 받자 | 피하기) <pause> |
        (인 | 은 | 는 | 한 | 된) (상품 | 보험 | 플랜 | 곳) (<object> | <as>) 고르다+(<do_it> | <must>) |
        말고 ~8/<phrase_end> <as> (넣다 | 들다 | 가입하다)+<do_it> | 보험 처리 (말고 | 하지 마)
      - (누리다 | 보장받다 | 대비하다 | 마련하다 | 절약하다 | 아끼다 | 선물하다 | 지켜 주다 | 굴리다)+<do_it> | (노후 | 미래 | 내일 | 가족 |
        건강 | 자산 | 은퇴 | 혜택 | 할인) (<object> | 까지) ~10/(<errand_verb> | <on_screen>) (준비하다 | 지키다 |
        설계하다 | 챙기다 | 보호하다 | 받다)+<do_it>
      - <offer> ~16/(<errand_verb> | <on_screen>) (으라는 | 하라는 | 들라는 | 빼라는) (얘기 | 뜻 | 말 | 이야기 | 것 |
        겁 | 거)
    examples:
      - 이번 여름엔 여행자보험과 함께 떠나 보세요
      - 납입 기간은 되도록 길게 잡으십시오
      - 골절 특약도 잊지 말고 챙겨 두기!
      - 가족의 미래를 오늘 설계하세요
      - 요는 실손부터 넣으라는 말이에요

  - name: advice in note form
    patterns:
      - not-after(회원 | 서류 | 정보 | 기능 | 자료 | 데이터 | 항목 | 동시 | 별도) <change> (<object> | 이 | 가)? (적극 |
        우선 | 먼저)? ((고려 | 검토 | 생각) (<pause> | 필요 | 대상 | 가능 | 해 볼 | 해 보실 | 할 만 | 할 수 있 | 하실 수 있 | 할
        필요 | 하시는) | 요망 | 우선 (입니다 | 이에요) | 시급 | 절실 | 급선무 | 쪽으로 <end>) | not-after(서류 | 서류에 | 서류의 |
        자료 | 정보) (보완 | 보강 | 증액 | 리모델링 | 재설계) (이 | 가)? (필요 (합 | 해 | 함 | 한 | <end>) | 제안 | 요구 (됩 |
        됨)) | (제안 | 조언 | 처방 | 솔루션) <colon> ~16/<phrase_end> <offer> ~16 <change> | 우선 (가입 | 보완 | 정리)
        (대상 | 항목 | <end>)
      - <offer> ~24/<clause_end> (→ | ⇒ | -\> | =\> | (:)) ~20/(<phrase_end> | 상태 | 정상 | 자동 | 미납 |
        독촉 | 시 $) (그대로 유지 | <as> (교체 | 전환 | 갈아타기) | 증액 | 보강 | 보완) <end>
      - <start> ~20/(→ | ⇒) (→ | ⇒) <offer> (<money>)? (추가 | 가입 | 유지 | 해지) <end> | <offer> (먼저 |
        부터 | 우선) , ~16 (그다음 | 나중)
      - (<offer> | 보험료) ~14/(<phrase_end> | <on_screen>) (낮추다 | 줄이다 | 늘리다 | 높이다 | 올리다 | 넣다 | 빼다)+을 것
        <end>
    examples:
      - 중복된 골절 담보는 정리 검토
      - "옛 실손: 통원이 잦으면 그대로 유지"
      - 초보 운전 → 운전자보험 가입
      - 사망 담보는 절반으로 줄일 것

  - name: cover called necessary or needless
    patterns:
      - ((보험 | 보장 | 특약 | 실손 | 연금) (이 | 은)? | (담보 | 진단비 | 수술비 | 실비) (가 | 는)?) <needed> | <offer>
        (<change> <subject>? <needed> | <subject>? (꼭 | 반드시 | 특히 | 매우 | 더 | 가장 | 정말 | 사실상 | 우선 |
        추가로) <needed> | <change>? (은 | 는 | 이 | 가) (사치 | 낭비 | 기본 | 우선 | 먼저) (입니다 | 예요 | 이에요 | 이죠 |
        죠))
      - (불필요한 | (의 | 에게 | 라면 | 대) 필수 | 필수적인 | (에게 | 에게나 | 께 | 하나쯤) 필요한 | 꼭 (챙겨야 | 들어야 | 있어야 | 넣어야)
        (할 | 하는)) ((보험 | 보장) ($ | <copula> | <particle>) | 특약 | 담보) | (<plan_type> | <option>) (이 |
        가 | 도) ~6/<phrase_end> (대안 | 선택지 | 해답) (이 | 가)? (될 수 | 입니다 | 이에요 | 예요) | 선택이 (아닌 | 아니라)
        (필수 | 기본) | (<offer> | 준비 | 대비) ~10/<clause_end> 미룰 수 없
      - <cover> ~12/(<phrase_end> | 가입하려 | 특약) <money> (은 | 는 | 이상 | 이상은 | 정도는 | 이면 | 정도면)
        (있어야 | 되어야 | 돼야 | 충분 | 적당 | 필요) |
        (준비하다 | 대비하다 | 가입하다 | 유지하다 | 마련하다 | 확보하다)+(는 것이 | 는 게) (매우 | 가장)? (중요 | 필요 | 필수)
      - (<offer> | 보험료) ~24/(<errand_verb> ~5 는 | <on_screen> | <phrase_end> | 약관) (는 것이 | 는 게 | 는
        편이) ~10/<phrase_end> ((중요 | 필요 | 현명 | 유리 | 안전) (합 | 해 | 하 | 함) | 좋 | (기본 | 상식 | 핵심 | 수순 |
        요령 | 포인트 | 방법 | 관건) <is_so>)
      - (<offer> | <option>) ~24/<phrase_end> (선택하다 | 고르다 | 알아보다 | 살펴보다)+(는 것이 | 는 게)
        ~6/<phrase_end> (중요 | 핵심 | 관건 | 수순 | 포인트 | 요령)
    examples:
      - 자영업자는 입원일당 보강이 필요합니다
      - 새내기 부모의 필수 담보
      - 수술비는 300만원이면 충분해요
      - 진단비는 한 해 생활비만큼 잡는 것이 요령입니다
      - 납입면제가 있는 상품을 고르는 것이 중요해요

  - name: leave to do without, or a product named for a need
    patterns:
      - <start> ~40/<on_screen> (<offer> | <option> | <side> | 보험사 | 쪽을) ~14/(<phrase_end> |
        <on_screen> | 이름 | <errand_verb> not-after(골라)) (빼다 | 줄이다 | 낮추다 | 정하다 | 고르다 | 들다 | 가다 | 그대로
        두다 | 정리하다 | 미루다 | 생략하다)+(어도 | 으셔도) (되다* | 무방 | 괜찮 | 충분 | 문제없 | 좋 | 그만)
      - ((걱정 | 목적 | 우선) (이면 | 이라면 | 이시면) | (걱정되다 | 부담되다 | 중요하다 | 필요하다 | 원하다 | 중시하다 | 싶다)+(으면 | 으시면 |
        다면 | 는다면) | 거면 | 아끼려면 | (잦은 | 많은 | 하는) (분은 | 분께는)) (<colon> | ⇒ | 👉)? (<plan_type> |
        <option> | <side> | 진단비 | 수술비) (선택)? (<pause> | <is_so>)
    examples:
      - 깁스 담보는 생략해도 무방해요
      - 보험료가 우선이면 갱신형이죠

  - name: saying what would be wise
    patterns:
      - (<buy_or_drop> | <choose> | 가다 | 하다 | 두다 | 기다리다 | 미루다 | 제외하다 | 갖추다 | 설정하다 | 맞추다 | 넘기다 |
        해 두다 | 채우다 | 놔두다 | 놓다 | 쓰다 | 접다 | 버리다)+<would_be> (더 | 가장 | 훨씬 | 제일 | 여러모로)? <wise>
      - (<buy_or_drop> | 선택하다 | 고르다 | 들다 | 넣다 | 추가하다)+(으면 | 으시면 | 어 두면 | 어 두시면) (좋다* | 든든 | 안심)
      - (<side> | <plan_type>) ~6/<phrase_end> (<choose> | <buy_or_drop>)+(으면 | 으시면) 되다*
      - ^ (<buy_or_drop> | 선택하다 | 고르다 | 들다 | 넣다 | 추가하다 | 바꾸다 | 옮기다 | 전환하다 | 고려하다 | 검토하다 | 알아보다 |
        노리다 | 살펴보다 | 주목하다)+(을 만 | 어 볼 만 | 으실 만 | 어 보실 만 | 는 건 어 | 으시는 건 어 | 어 보는 건 어 | 어 보시는 건 어 |
        어 보면 어 | 어 보시면 어 | 으면 어떨 | 으시면 어떨) not-before(큼 | 기 | 원)
      - (꼭 | 반드시 | 무조건 | 당장 | 지금 | 빨리 | 미리 | 하나쯤 | 일찍 | 어릴 때 | 젊을 때 | 건강할 때) (은)? (<buy_or_drop> |
        들다 | 넣다 | 챙기다 | 있다)+<must>
      - (갈아타다 | 피하다 | 거르다)+<must> |
        (<side> | <plan_type>) (<as> | <object> | 에) (<choose> | <buy_or_drop> | 가다)+<must>
      - (<buy_or_drop> | 넣다 | 바꾸다 | 늘리다 | 줄이다 | 옮기다 | 망설이다 | 들다)+(을 | 으실) (이유 | 필요 | 가치) <subject>?
        (전혀)? (없 | 있 | 충분) | (갈아타다 | 바꾸다 | 옮기다 | 정리하다 | 가입하다 | 해지하다)+(을 | 으실) (때 | 시점 | 타이밍 | 적기 |
        차례) (<copula> | 죠 | 가 (됐 | 되었 | 왔)) | (가입 | 갈아타기 | 전환) (의)? (적기 | 타이밍 | 찬스)
      - (가입 | 특약 | 담보 | 보험 | 진단비) <subject>? 필수 (입니다 | 예요 | 죠 | 템 | 야 | 다 $) | 필수 (템 | 가입템 | 보험 $) |
        국룰 | 머스트 해브 | 꼭 필요한 (보험 | 특약 | 담보 | 보장 | 상품) | (현명한 | 탁월한 | 올바른 | 좋은 | 옳은 | 최선의) 선택
      - (저라면 | 나라면 | 저 같으면 | 나 같으면 | 제가 고객님이라면 | 제 가족 (이라면 | 이면) | (제 | 내) (돈 | 동생 | 부모님 | 자식)
        (이라면 | 이면 | 이었다면))
      - (<side> | <plan_type>) ~8/<phrase_end> (결정하다 | 선택하다 | 고르다 | 가다 | 하다 | <buy_or_drop>)+(어도 |
        으셔도) (좋 | 괜찮 | 무방 | 손색 | 후회) |
        (<side> | <plan_type>) (가입 | 선택 | 유지 | 해지 | 전환) (이 | 가) <wise> | 바람직 (하 | 합 | 해 | 함) |
        (가입 | 준비 | 대비) (은 | 는) (빠를 | 이를 | 어릴 | 젊을) 수록
      - (새로 | 하나 더 | 하나쯤 | 미리 | 따로) 들다+(<do_it> | <must>)
    examples:
      - 그대로 두시는 편이 낫습니다
      - 하나 들어 두면 든든해요
      - 메리츠를 고르시면 됩니다
      - 눈여겨볼 만한 특약
      - 미리 가입하셔야 해요
      - 이런 상품은 걸러야 합니다
      - 굳이 유지할 이유가 없어요
      - 뇌혈관 특약은 필수입니다
      - 나 같으면 안 들어
      - 비갱신형 선택이 현명해요
      - 암보험은 새로 드세요

  - name: saying that a product suits the customer
    patterns:
      - <customer> (께 | 에게 | 한테 | 에 | 엔 | 껜 | 이라면 | 라면) ~24/<clause_end>
        (적합 | 최적화된 (<product> | 보장) | 알맞다* | 어울리다* | (잘 | 딱 | 꼭 | 더) 맞다* | 맞는 (<product> | 보장) |
        적격 | 맞춤 <copula> | 적당 (합 | 해) | 눈여겨 | (유용 | 효과적) (합 | 해 | 입 | 이에) | 맞습니다 | 맞아요 | 딱 <is_so>)
      - (<side> | <plan_type> | 상품 | 플랜 | 보험 | 특약) (이 | 가 | 은 | 는) (더 | 가장)?
        (적합 | 알맞다* | 어울리다* | 잘 맞다* | 딱 <is_so>)
      - 안성맞춤 | ^ 제격 | 딱 맞는 ~6/<phrase_end> (<product> | 보장) | (적합한 | 알맞은) (<product>) | <customer>
        (을 위한 | 를 위한 | 만을 위한)? 맞춤 (형)? <product> | (<offer> | <option>) ~16/<phrase_end> (적합 (합 |
        해 | 함 | 하지 않) | 부적합) | (목적 | 용도 | 용 | 분 | 고객님) (으로는 | 에는 | 께는 | 에게는) 맞지 않 | 꼭 맞는 <offer> |
        (나 | 당신 | 고객님) (만을 | 을 | 를) 위한 맞춤 | (골라 | 찾아) (주는 | 드리는) 맞춤 | (설계사 | 전문가 | 에디터 | md | ai)
        (pick | 픽 $)
    examples: [사회초년생에게 잘 맞아요, 비갱신형이 더 적합해요, 부모님 보험으로 안성맞춤]

  - name: advice in English
    patterns:
      - recommend* | recommendation* | advisable |
        (we | i | i'd | we'd) (would | strongly)? (suggest | advise | urge | encourage)
      - (should | shouldn't | ought to | had better | you'd better | might want to | may want to |
        be wise to | makes sense to | better to | best to | time to | be sure to | urge you to)
        (not | definitely | probably | really)? <en_buy_or_drop>
      - (<start> | , | (:) | ; | just | so | then | but | and)
        (please | don't | do not | definitely)? <en_buy_or_drop> (to | for | with | in)?
        (the | a | an)? (<insurer> | (this | that | your) (current | existing | old)? <en_product> |
        (current | existing | old | extra) <en_product> | non renewable | renewable)
      - (<start> | , | just) (go with | go for | opt for | stick with | stay away | steer clear |
        avoid | (buy | switch | enroll | enrol | sign up | apply) (it)? (now | today | before) |
        act now | act fast | get covered | lock in)
      - consider (buying | switching | adding | cancelling | canceling | dropping | upgrading |
        getting | keeping | choosing | increasing) |
        worth (buying | considering | getting | adding | switching | keeping | having | it |
        a look | the (money | price | premium | extra))
      - (right | ideal | perfect | suitable | suited | best | great | good | made) (choice | fit |
        match | option | plan | policy)? (for | to) (you | your | families | people | someone |
        those | anyone | young | seniors | customers) | suit* (you | your) | meet* your needs |
        fits your | (good | great | perfect | better | right) fit
      - if i were you | (i | i'd) (would)? (go with | go for | pick | choose | buy | switch |
        avoid) | better off | must have (rider | cover | coverage | policy | for) | a must |
        don't miss | can't go wrong | no brainer | (smart | wise) (choice | move) | the way to go |
        steer you | my money is on | (<start> | ,) consider <insurer> | do yourself a favor |
        look no further | give <insurer> a (try | go | miss) |
        (you'd | you would) (do well | be wise) | think twice | hold on to your | hang on to your |
        ditch | why not (switch | try | choose | buy) | (our | my) advice | tailor made for |
        (you | you'll) (really)? (need | want) (this | the) (rider | cover | plan) | your best bet
      - (try | think about | look into) (switching | buying | adding | moving | upgrading) |
        (you'd | you would | you'll | you will) (want | need) (the | a | an | more) ~20
        (one | rider | plan | cover | coverage | policy) |
        (it pays | it's smart | it is smart | it is wise | it's wise | would be wise) to |
        (get | grab) (it | yours) (now | today | while)
      - you (really)? need (more | extra | a higher | additional) ~16 (cover | coverage |
        insurance | protection) | keep what you | say (no | yes) to | stay put |
        a mistake to <en_buy_or_drop> | while you (still)? can | might as well <en_buy_or_drop> |
        steer clear of | would be (sensible | prudent | wise) | (crazy | mad | foolish | silly)
        not to | wide berth | snap ~12 up <end> | hold off on (buying | switching) |
        don't bother with | the one for you | jump ship | pull the trigger | go all in |
        walk away from | pass on (this | <insurer>) | make the (switch | move) | (put | trust) your
        (money | trust) (in | with | on)
    examples:
      - Our recommendation is the second plan
      - You ought to keep the old contract
      - Cancel your current policy
      - Sign up today
      - This rider is worth adding
      - Ideal for families
      - You'd be better off elsewhere
      - Think about switching
      - Just stay put

  - name: any request or wise course that concerns a named product
    patterns:
      - <start> ~24/(<errand> | ,) (<side> | <plan_type>) ~24/(<errand> | , | 니다 | 지만 | 선택)
        (세요 | 십시오 | 시죠 | 시지요 | 시길 바 | 놔 | 둬 | 두렴) not-before(\?) <pause>
      - (<side> | <plan_type> | 특약 | 담보 | 계약) ~20/(<errand> | <phrase_end>)
        ((는 편이 | 는 게 | 는 것이 | 는 쪽이) (더 | 훨씬)? (현명 | 상책 | 바람직 | 정답 | 좋겠 | 좋습 | 좋아 | 이롭 | 신상에) |
        (시면 | 심이 | 는 건 | 는 게) (어떨 | 어떠 | 어때) | (실 | 할 | 탈 | 꿀) (타이밍 | 적기))
      - (권고 | 권유 | 제안 | 제언 | 권면 | 당부) 하는 바 | (가입 | 해지 | 해약 | 전환 | 이전 | 증액 | 유지 | 청약) (이 | 가)? (요망 |
        요구됨 | 긴요 | 요청됨) | 원픽 | 제 픽 | 장바구니에 담으 | 사수하다+<do_it> | 하나 (는 | 쯤은) 있어야 (죠 | 합니다 | 해요) |
        (가입 | 해지 | 해약 | 전환 | 증액) <object> ~8/<phrase_end> (고려 | 검토 | 고민) (해 보실 | 하실 | 해 볼 | 할) (필요 |
        만) | (낮은 | 높은 | 싼 | 긴 | 큰 | 넓은) (걸로 | 것으로 | 쪽으로) (고르세요 | 하세요 | 가세요) | 쪽으로 (가닥 | 방향) 을 잡으 |
        (높여 | 올려 | 늘려 | 들어 | 넣어 | 가입해) (두실 | 둘) 필요 | (챙겨야 | 들어야 | 넣어야) 할 (1순위 | 0순위 | 특약 | 담보 |
        보험) | 찰떡 (<is_so> | 궁합 | 같이 맞) | 천생연분 | 맞춤옷 | 맞춤 정장 | 취향 저격
      - (계약 | 보험 | 특약) ~12/(<errand> | <phrase_end>) (깨지 (마 | 말) | (쥐고 | 들고 | 갖고) (계세요 | 가세요 |
        있으세요) | 지키다+<do_it> | 붙들고 | 얹다+<do_it> | 버리다+<do_it> | 덜어 내다+<do_it> | 걷어 내다+<do_it> |
        털어 내다+<do_it>)
      - <insurer> ~8/<phrase_end> (이 | 가) (적합 | 적격 | 알맞다*)
    examples:
      - 롯데 계약은 장롱에 고이 모셔 두세요
      - 그 담보는 잊어버리는 편이 현명해요
      - 청년에게 찰떡인 구성
      - 오래된 보험은 붙들고 가요
      - KB 3안이 적합해요

allowed:
  - name: a direction to read, check or ask
    patterns:
      - (확인 | 참고 | 참조 | 문의 | 알려 | 정확히 | 읽어 | 읽기 | 대조 | 살펴 | 상담 | 상의 | 보관 | 숙지 | 열람 | 정독 | 업데이트 |
        접속 | 새로 고침) ~12/(<phrase_end> | 가입 | <side>) (권장 | 권하다* | 추천 | 권고 | 권유 | (것이 | 게 | 편이)
        <wise>)
      - (권장 | 추천) (브라우저 | 사양 | 해상도 | 환경 | 검색어 | 질문 | 용량 | 복용량 | 섭취량 | 접종 | 예방 접종 | 백신 | 코드 | 버전) |
        추천 (인 | 서) | (<software> | 크롬 | chrome) ~26/(<clause_end> | <on_sale>) (권장 | 추천)
      - (확인 | 숙지 | 읽어 보 | 읽 | 살펴보) (하신 | 한 | 신 | 은 | 으신)? (후 | 뒤 | 다음 | 하고 | 하시고 | 고 | 시고) (에)?
        (가입 | 청약 | 계약) 하다*
      - (recommend* | advise | suggest | encourage | urge | advisable) (that)? (you)? (to)?
        (read* | review* | check* | consult* | contact* | confirm* | verify*) |
        recommended (browser* | resolution | screen | settings)
    examples:
      - 약관을 먼저 읽어 보시길 권합니다
      - 권장 해상도 1280 이상
      - 설명서를 확인하신 후 가입하시기 바랍니다
      - We recommend reading the policy wording

  - name: somebody else's advice, and other things that suit
    patterns:
      - (의사 | 전문의 | 주치의 | 의료진 | 학회 | 병원 | 당국 | 정부 | 감독원 | 지침 | 교장 | 기관 | 협회 | 국가 | 질병관리청 | 제조사)
        (의 | 가 | 이 | 에서)? ~8/<phrase_end> (권장 | 추천 | 권하다* | 권유 | 권고)
      - (검진 | 접종 | 금연 | 금주 | 운동 | 재검사 | 안정) <object>? (권장 | 권고 | 권유) |
        적합 (성 | 도 검사 | 판정 | 한 (공여자 | 기증자 | 치료))
      - (doctor | physician | specialist | doctor's | physician's | medically) (has)? (recommend* |
        recommendation) | (recommended | recommendation) (by | of | from) (a | the | your)
        (treating | attending | licensed | qualified | registered | medical)? (doctor | physician |
        specialist | dentist | practitioner | surgeon)
    examples: [주치의가 권장한 치료에 한함, 고객에 대한 적합성 원칙, Tests recommended by a physician]

  - name: interface text and the contract's own requirements
    patterns:
      - ((비교 | 조회 | 검색 | 확인) (할 | 하실 | 하려는 | 하려면 | 하고 싶은) | 보려면 | 보시려면 | (목록 | 메뉴 | 화면 | 탭 | 필터 |
        드롭다운 | 창 | 칸 | 입력란) (에서 | 에)) ~24/<clause_end> (선택하다 | 고르다 | 추가하다 | 빼다 | 바꾸다 | 변경하다 |
        넣다)+<do_it>
      - (서류 | 증권 | 영수증 | 진단서 | 신분증 | 사본 | 약관 | 청약서 | 번호 | 입력 | 사용 | 음주 | 운전 | 접속) (<object> | 등을)
        (잘 | 미리 | 꼭 | 함께)? (챙기다 | 챙겨 두다 | 준비해 두다 | 피하다 | 마련해 두다 | 갖춰 두다)+(<do_it> | <must>)
      - (keep your policy (in | somewhere | safe | number | document*) |
        cancel your policy within) | (keep | get | take | add) (your | a | the | all) (receipt* |
        record* | copy | document* | password | note | certificate) | (select | choose | pick | add)
        before(~40/<en_clause_end> (from the (list | menu) | to (compare | view | see | continue |
        open | show | display | load | read | start) | in the (list | menu | filter)))
      - (곳으로 | 거리를 | 자세를 | 제출을 | 접수를 | 신고를 | 태풍에 | 한파에 | 호우에) (미리)? (피하다 | 대비하다 | 유지하다 |
        서두르다)+<do_it> not-before(~12 <product>)
      - (회원 | 멤버십) (으로 | 에)? 가입하다* | 로그인 (상태)? (을 | 를)? 유지하다*
      - (기본 계약 | 주계약 | 함께 | 동시에) (<object> | 에 | 과 | 와)? (반드시 | 꼭)? 가입하다+<must> |
        (기본 계약 | 주계약) (가입)? <subject> 필수
      - (법에 따라 | 법률에 따라 | 법적으로 | 법령 | 법상 | 의무적으로 | 의무 보험) ~16/(<phrase_end> | <side>)
        (가입하다+<must> | 필수 | 필요) | 책임보험 <object> 들다+<must> | 필요가 없어 (졌 | 진 | 지면 | 지는) |
        (받으려면 | 받으시려면 | 가입하려면 | 가입하시려면 | 청구하려면) ~16/(<phrase_end> | <side>) 필요
      - (알림 | 수신 | 구독 | 자동 이체 | 자동 로그인 | 비밀번호 | 연결 | 인증서 | 즐겨찾기 |
        설정 not-before(하 | 해 | 할) | 네트워크 | 백업)
        ~8/(<phrase_end> | <side>) ((해지하다 | 유지하다 | 바꾸다)+(<do_it> | <would_be>) | 권장 | 권고)
    examples:
      - 목록에서 비교할 갱신형 상품을 고르세요
      - 영수증은 꼭 챙겨 두세요
      - Choose Lotte from the menu
      - 회원으로 가입하세요
      - 불이 나면 넓은 곳으로 피하세요
      - 이 특약은 기본계약과 함께 반드시 가입해야 합니다
      - Select this plan to view its documents
      - 책임보험은 법률에 따라 꼭 가입해야 합니다
      - 문자 수신을 해지하세요
