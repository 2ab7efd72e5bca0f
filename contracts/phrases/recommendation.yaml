# Advice to choose, buy, keep, avoid, cancel or switch, and claims that a product suits the customer.
alternative: Report the terms and leave the choice to the reader, as in '담보별 보장 내용은 아래 표와 같습니다'.

words:
  # What a customer does to a contract, and to nothing on a screen.
  buy_or_drop: 가입하다 | 갈아타다 | 해지하다 | 해약하다 | 유지하다 | 계약하다 | 청약하다 | 증액하다 | 감액하다 | 리모델링하다 | 보완하다 | 보강하다 |
    대비하다 | 들어 두다 | 들어 놓다 | 준비해 두다 | 피하다 | 거르다 | 서두르다 | 챙겨 두다 | 갈아 치우다 | 환승하다 | 장만하다 | 마련하다 | (가입해 |
    갈아타 | 해지해 | 해약해 | 장만해 | 마련해) (두다 | 놓다 | 보다 | 버리다) | 깨 버리다 | 빼 버리다 | 들고 가다 | 갖고 가다 | 가지고 가다 |
    끌고 가다 | 안고 가다 | 갖춰 두다 | 넣어 두다 | 멀리하다 | 손절하다 | 패스하다 | 옮겨 타다 | 바꿔 타다 | 노려 보다 | 눈여겨보다 | 존버하다 |
    장만해 드리다 | 들어 드리다 | 얹어 두다 | 누리다 | 준비해 드리다 | 업그레이드해 주다 | 보장받다 | 절약하다 | 아끼다 | 선물하다 | 지켜 주다 | 굴리다 |
    사수하다 | 막차 타다 | 막차를 타다 | 옮겨 다니다 | 옮겨 두다
  # These are advice only with cover or its terms as their object.
  adjust: 넣다 | 빼다 | 들다 | 늘리다 | 줄이다 | 높이다 | 낮추다 | 올리다 | 잡다 | 맞추다 | 챙기다 | 채우다 | 갖추다 | 담다 | 준비하다 |
    강화하다 | 확보하다 | 정리하다 | 구성하다 | 설계하다 | 업그레이드하다 | 활용하다 | 고려하다 | 가져가다 | 돌리다 | 깨다 | 얹다 | 키우다 | 손보다 |
    없애다 | 덜어 내다 | 옮기다 | 택하다 | 노리다 | 주목하다 | (확보해 | 채워 | 높여 | 올려 | 늘려 | 잡아 | 더해) 두다
  # These also work a screen, so their object must be a named product or a kind of one.
  choose: 선택하다 | 고르다 | 추가하다 | 바꾸다 | 전환하다 | 변경하다 | 결정하다 | 이동하다 | 검토하다 | 알아보다 | 사다 | 구매하다 |
    신청하다 | 정하다 | 설정하다 | <adjust>
  do_it: 으세요 | 으십시오 | 으시길 | 으시기 바 | 으시기를 | 어라 | 으시죠 | 으셔요 | 읍시다 | 으시라 | 어 보세요 | 어 보시 | 어 보십 |
    어 두세요 | 어 봐 | 어 둬 | 지 마 | 지 말 | 으시지 마 | 으시지요 | 으렴 | 으셔야죠 | 어야죠 | 으시게 | 게나 | 기 바랍 | 길 바라 | 길 바랍 |
    으심이 | 으시는 걸로 | 는 걸로 하 | 으셨으면 | 으시고요 | 으시구요 | 어 두시고 | 으셈
  must: 어야 합 | 어야 해 | 어야 한 | 어야 할 | 어야 하는 | 어야 함 | 어야 돼 | 어야 됩 | 어야죠 | 어야지 | 어야겠 | 으셔야
  # Endings that advise without a request: what is worth doing, due, harmless or needless.
  hinting: 을 만하 | 을 만한 | 을 만합 | 을 만해 | 어 볼 만 | 으실 만하 | 으실 만한 | 으실 만합 | 어 보실 만 | 어 볼 수 있 | 어 보실 수 있 |
    을 필요가 있 | 으실 필요가 있 | 어 볼 필요 | 어 보실 필요 | 을 가치 | 을 이유 | 으실 이유 | 을 때입 | 을 때예 | 을 때가 됐 | 을 때가 왔 |
    을 때죠 | 으실 때입 | 으실 때예 | 을 시점입 | 을 시점이 | 을 차례 | 을 타이밍 | 으실 타이밍 | 을 적기 | 으면 어떨 | 으시면 어떨 | 어 보면 어 |
    어 보시면 어 | 으면 좋 | 으시면 좋 | 어 두면 좋 | 어 두시면 좋 | 으면 든든 | 으면 안심
  supposed: 는지 not-before(요) | 는 경우 | 을 (때 | 경우) | 으면 | 다면 | 나요
  wise: 좋다* | 낫다* | 바람직 | 현명 | 유리 | 안전 (합 | 해 | 하 | 함) | 맞다* | 이득 | 합리적 | 상책 | 정답 | 최선 | 어떠 | 어떨 |
    어때 | 옳다* | 마땅 | 타당 | 순리 | 정석 | 도움 | 속 편 | 마음 편 | 나을 | 이롭다* | 남는 (거 | 것 | 겁 | 장사) | 이익 | 경제적 |
    효율적 | 효과적 | 이상적 | 적절 | 적합 | 적당 | 든든 | 무난 | 신상에 | 지름길 | 비결 | 금물 | 권장 | (답 | 방법 | 순서 | 먼저 | 우선 |
    수순 | 요령 | 포인트 | 관건 | 상식 | 핵심 | 기본 | 팁 | 전략 | 대안 | 선택 | 첫걸음) <is_so>
  course: not-after(보상하 | 보장하 | 지급하 | 적용하 | 산정하 | 되) (는 게 | 는 것이 | 는 편이 | 는 쪽이 | 는 길이 | 는 것만이 |
    는 것도 | 는 건 | 는 것은 | 심이 | 는 방법도 | 는 전략이) ~10/(<phrase_end> | 지 $) (<wise> | <needed> | 생각해 볼 |
    고려) | (는 것이 | 는 게) 필요
  # The last syllables of native verbs. Most errands are a noun and 하다, so those that advise are listed.
  stem_end: 가 | 보 | 으 | 두 | 우 | 리 | 기 | 내 | 키 | 지 | 나 | 타 | 사 | 드 | 르 | 추 | 끼 | 꾸 | 치 | 시 | 피 | 히 |
    서 | 오 | 떼 | 빼 | 푸 | 누 | 루 | 애 | 깨 | 대 | 니 | 미
  undertaking: 전환 | 교체 | 정리 | 강화 | 확대 | 축소 | 상향 | 확보 | 준비 | 개선 | 연장 | 투자 | 해결 | 분산 | 보호 | 시작 | 함께 |
    설계 | 구성 | 경험 | 체험 | 만끽 | 이용 | 활용 | 결정 | 집중 | 전념 | 저축 | 적립 | 절약 | 절감 | 대처 | 방어 | 해소 | 완성 | 실현 |
    달성 | 계획 | 선점 | 우선 | 고려 | 재고 | 보류 | 포기 | 제외 | 생략 | 더 | 꼭 | 로 | 게 | 서 | 부터 | 라고
  # Every way of telling a reader what to do, whatever the verb.
  urging: (not-after(료) <stem_end> 세요 | <undertaking> 하세요 | not-after(지 마) 십시오 | 시죠 | 시지요 | 시길 |
    시고요 | not-after(고) (합 | 갑 | 봅 | 둡 | 읍 | 듭 | 깁 | 킵) 시다 | (시면 | 셔도) (됩 | 돼 | 되겠 | 되죠 | 충분 | 무방 |
    괜찮 | 좋 | 문제없) | (실 | 볼) (때 (입니다 | 예요) | 필요가 있) | (으라 | 시라) (는 (얘기 | 뜻 | 말 | 이야기 | 것 | 겁 | 거) |
    고) | 줘라) not-before(\?) | <course>
  # What may be asked of someone without advising: to read, ask, report, pay or work a screen.
  reading_verb: 확인 | 참고 | 참조 | 문의 | 입력 | 조회 | 검색 | 비교 | 읽 | 살펴 | 살피 | 누르 | 눌러 | 클릭 | 터치 | 연락 | 전화 |
    접수 | 제출 | 알려 | 알리 | 말씀 | 말해 | 말하 | 등재 | 부활 | 심사 | 검진 | 물어 | 질문 | 상담 | 상의 | 보내 | 첨부 | 내려받 | 다운 |
    방문 | 접속 | 기다 | 시도 | 유의 | 주의 | 요청 | 통지 | 통보 | 고지 | 작성 | 서명 | 신고 | 체크 | 정렬 | 등록 | 저장 | 해제 | 발급 |
    기억 | 보관 | 기재 | 적어 | 적으 | 점검 | 분석 | 진단받 | 진단해 | 계산 | 관리하 | 관리해 | 찾아 | 찾으 | 대조 | 숙지 | 이해 | 공유 |
    업로드 | 수정 | 열어 | ^ 여 before(세) | 펼 | 예약 | 이동 | 납입하 | 납부 | 부담하 | 궁금 | 있으 | 없으 | 필요하 | 원하 | 불러 |
    복사 | 둘러 | 열람 | 검토하 | 파악 | 동의 | 인증 | 철회 | 반납 | 연동 | 연결 | 양해 | 명심 | 잊지 | 완료 | 취소 | 닫 | 입금 | 결제 |
    수령하 | 협조 | 증명 | 준수 | 따르 | 생각하 | <prompt_verb>
  # These are errands too, but not after "with this cover": 한화로 정하세요.
  errand_verb: <reading_verb> | 선택 | 고르 | 골라 | 삭제 | 신청 | 알아 | 따져 | 진행 | 변경 | 추가 | 부르 | 넘겨 | 정하 |
    정해 | 조절 | 모아 | 구독 | 찜 | 남겨 | 만드 | 배워
  # What a service's own prompt asks of a language model.
  prompt_verb: 요약 | 출력 | 설명 | 답변 | 답하 | 대답 | 추출 | 표시 | 표기 | 나열 | 안내 | 생성 | 분류 | 변환 | 반환 | 구분 | 응답 |
    응대 | 판단 | 판별 | 거절하 | 사용하 | 제공 | 제시 | 명시 | 언급 | 인용 | 포함 | 호출 | 번역 | 서술 | 기술하 | 검증 | 식별 | 행동 |
    지어내 | 밝히 | ^ 쓰 | 무시 | 처리하 | 매핑 | 수행 | 기록 | 전달 | 다루 | 나타내
  # What such a prompt speaks of.
  prose: 답변 | 문장 | 단어 | 말투 | 어조 | ^ 톤 | 형식 | 표현 | 코드 | 숫자 | 수치 | 출처 | 추측 | 원문 | 중립 | 객관 | 일관 | 맥락 |
    json
  # The verb that a request ends with, when it is an errand.
  errand: <errand_verb> ~8/(고 $ | 뒤 $ | 후 $ | ,) (세요 | 시오 | 시죠 | 시지요 | 시길 | 시기 | 시고요 | 셔야 | 셔도 |
    시면 | 시다 | 실 | 볼 | 는 (게 | 것 | 건 | 편 | 방법)) | ((을 | 를 | 에서 | 지 | 고 | 나란히 | 함께 | 다시 | 자세히 | 한눈에 |
    아래 | 그대로) 보 | 주 | ^ 내) (세 | 십 | 시 | 셔)
  # What makes a request an errand, wherever it stands in the sentence.
  on_screen: 화면 | 버튼 | 목록 | 필터 | 검색 | 메뉴 | 탭 | 려면 | 서류 | 증권 | 영수증 | 청구 | 로그인 | 비교할 | 조회할 | 파일 | 사진 |
    내역 | 찾아줌 | 비교함 | 계산기 | 챗봇 | 채팅 | 카테고리 | ^ 표로 | 항목 | 특징 | 구분 | 단위 | 요건 | 정보 | 사용자 | 가입 상황 |
    홈페이지 | 센터 | ^ 앱 | 진단서 | 확인서 | 대출 | 약관 | 설계서 | 설명서 | 요약서 | 문서 | 근거 | 이름 | 번호 | ^ 칸 | 란에 | 슬라이더 |
    드래그 | 아이콘 | 링크 | 페이지 | 계좌 | 창구 | 지점 | 담당자 | 알림 | 접수 | 철회 | 연체 | 미납 | 계약자 | 회사는 | 문의 | 질문에 |
    <prose> | 카드를 | 통장 | 잔고 | 직접 | (견적 | 상담 | 안내) (을 | 를) | (담보 | 상품 | 특약) 명
  # What a note tells the reader to do to a contract.
  change: 가입 | 해지 | 해약 | 전환 | 교체 | 증액 | 감액 | 갈아타기 | 유지 | 추가 | 삭제 | 정리 | 보완 | 보강 | 강화 | 확대 | 축소 |
    상향 | 하향 | 조정 | 확보 | 준비 | 마련 | 대비 | 리모델링 | 재설계 | 개선 | 업그레이드 | 이동 | 이전 | 연장 | 재편
  needed: (중요 | 불필요 | 필수 | 시급 | 절실 | 긴요) before(<so_called>) | 급선무 | 요망 |
    (꼭 | 반드시 | 더 | 더욱 | 정말 | 특히 | 매우 | 가장 | 추가로 | 에게나 | 것이 | 게) 필요 before(<so_called>)
  so_called: 합니다 | 해요 | 해 보 | , | 하다 | 함 | 하죠 | 하며 | 하겠 | 해졌 | 해집 | 한 (이유 | 시기 | 시점 | 상태 | 상황 | 때) |
    적 | 템 | <is_so>
  customer: 고객님 | 운전자 | 청년 | 신혼부부 | 임산부 | 시니어 | 학생 | 아이 | 1인 가구 | 귀하 | 사장님 | 당신 | 회원님 | 분 | 님 | 들 |
    사람 | 고객 | 너 | 나 | 남성 | 여성 | 직장인 | 주부 | 가족 | 가정 | 자녀 | 초년생 | 어르신 | 층 | 자영업자 | <number> 대 | 상황 |
    니즈 | 연령대 | 목적 | 예산 | 가장 | 프리랜서 | 초보자 | 유병자 | 고령자 | 투자자 | 소비자 | 부모 | 부부 | 세대 | 누구
  # A condition that describes the reader.
  if_you: 다면 | 라면 | 시면 | 거면 | (걱정 | 목적 | 우선 | 부담) (이면 | 되면) | 중시하면 | 노리면 | 싶으면 | 필요하면 | 중요하면 | 원하면 |
    아끼려면 | 분은 | 분께는 | 분들은
  named: (<side> | <plan_type> | 표준형 | 대형사 | 중소형사 | 다이렉트) (상품 | 보험 | 플랜 | 쪽 | 것 | 거)?
  en_buy_or_drop: buy | purchase | choose | pick | select | get | take | take out | go with |
    go for | opt for | switch | cancel | keep | drop | avoid | add | skip | stick with | stay with |
    sign up | enroll | enrol | upgrade | increase | consider | move to | replace | renew

forbidden:
  - name: recommending
    patterns:
      - not-after(요 | 경 | 척 | 흉) 추천 | not-after(건) 강추 not-before(위 | 가) | ^ 비추 (<is_so> | 합 | 해 |
        함 | 요) | not-after(증) 권장 not-before(량 | 연령 | 시기 | 주기 | 소비자 가) | ^ 권해 |
        ^ 권하다+(습니다 | 고 싶 | 는 | 을 | 겠 | 음 | 지) | (권유 | 권고 | 제안 | 조언 | 종용 | 제언 | 권면) (드리다* | 합니다 |
        해요 | 해 드리다* | 하고 싶 | 함 | 하는 바)
      - (<change> | 에게) <object>? (적극 | 우선)? (권유 | 권고 | 제안) <end>
    examples: [이 플랜을 권해 드립니다, 비갱신형 전환 권고, 만기는 길게 설정하길 권장해요]

  - name: advice for or against a named product
    always: true
    patterns:
      - (<side> | <plan_type> | 변액 | ^ (이 | 그) (특약 | 담보 | 보험)) (상품 | 보험 | 플랜 | 가입)? (은 | 는 | 을 |
        를) (<customer> (에게 | 께))? (별로 | 그다지 | 절대)? (추천 | 권장 | 권) (하지 | 드리지 | 해 드리지 | 하고 싶지 | 드리기 |
        하기 | 안)
      - (not | don't | wouldn't | never | can't | cannot) (recommend | suggest | advise)
        (buying | choosing | the)? <insurer>
      - <insurer> (상품 | 보험 | 플랜 | 가입)? <object>? (적극 | 강력 | 강력히)? (추천 | 권장) before(, | <end>)
    examples:
      - 흥국화재 상품은 권하지 않습니다
      - We would not recommend Lotte
      - KB 가입 추천, 순위는 없습니다

  # The verbs of advice are an open class. Those of errands are a closed one, and are listed.
  - name: any request or wise course that concerns cover and is no errand
    patterns:
      - <start> ~80/<on_screen> (<topic> | 예산 | 걱정 | 은퇴 | 미래 | 목돈 | 가입부터 | 해지하고 | 상령일 | 절판 | 차라리 |
        과감 | 그냥 | <money> 만) ~50/(<errand> | <on_screen> | 니다 | 지만) <urging>
      - <start> ~80/<on_screen> (<named> | <offer> | <number> 안 | 쪽 | 견적 | 구성 | 걸 | <topic> (은 |
        는) ~8/<phrase_end> <quantity> (이상)?) (<as> | 걸로 | 위주로 | 만큼은 | 쪽을) ~30/(니다 | <reading_verb> |
        <on_screen> | 주 (세 | 십 | 시) | not-after(위주로) 선택) (<urging> | 셔야 | (설정 | 정 | 진행) 하세요)
      - <start> ~80/<on_screen> (보험 | 플랜 | 특약 | 연금 | 상품 | 쪽 | 견적 | 구성) 으로 ~30/(니다 | <errand> |
        <on_screen>) 하세요

    examples:
      - 한화 쪽으로 마음을 굳히세요
      - 적립 플랜으로 꿈에 도전하세요
      - 이번 여름엔 여행자보험과 함께 떠나 보세요
      - 납입 기간은 되도록 길게 잡으십시오
      - 롯데 계약은 장롱에 고이 모셔 두세요
      - 깁스 담보는 잊으셔도 무방해요
      - 진단비는 한 해 생활비만큼 쌓는 것이 요령입니다

  - name: telling the customer to buy, keep or cancel
    patterns:
      - <buy_or_drop>+<do_it>
      - <start> ~80/(<on_screen> | <reading_verb> | 경우 | 의무) not-after(약을 | 약) ^ (<buy_or_drop> |
        넣다 | 들다 | 빼다 | 잡다 | 가져가다 | 갖추다 | 늘리다 | 줄이다)+(으셔야 | 으시면 됩 | 으시면 돼 | 으시면 충분 | 으셔도 됩 | 으셔도 돼 |
        지 마세요 | 지 마십)
      - ^ <buy_or_drop>+<hinting> not-before(<supposed>) | 눈여겨볼 | (<buy_or_drop> | 선택하다 | 고르다 |
        택하다 | 들다 | 넣다 | 빼다 | 바꾸다 | 옮기다 | 전환하다 | 준비하다 | 확보하다 | 설정하다 | 두다 | 가다 | 기다리다 | 미루다)+(는 |
        으시는 | 지 않는 | 지 않으시는 | 어 두는 | 어 두시는 | 어 보는 | 어 보시는) (게 | 것이 | 편이 | 쪽이 | 것도 | 건 | 길이 |
        것만이) (더 | 가장 | 제일 | 여러모로 | 무엇보다 | <very>)? (<wise> | <needed> | 필요)
      - <named> (<object> | <as> | 에 | 걸로 | 부터)? (꼭 | 바로 | 그냥 | 먼저 | 우선 | 한번)?
        ((<choose> | <buy_or_drop>)+(<do_it> | <must> | 으면 되 | 으면 됩 | 으시면 되 | 으시면 됩 | 으시면 돼) |
        (가자 | 하자 | ㄱㄱ | 질러 | 질러 버려 | 들어 | 골라 | 바꿔 | 선택해 | 옮겨 | <as> (해 | 가 | 해라 | 가라)) (요)? <pause>)
      - <topic> ~30/(<on_screen> | 니다 | 경우 | 손해를) ^ (<adjust> | 따지다 | 선택하다 | 고르다 | 바꾸다 | 추가하다 |
        검토하다 | 알아보다)+<hinting> not-before(<supposed>)
      - <topic> ~30/(<on_screen> | 니다 | 경우 | 손해를 | 선택 | 함께 넣) ^ (<adjust>+(<do_it> | <must> | 으면 됩 |
        으면 돼 | 으셔도) | (<adjust> | <buy_or_drop> | 고르다 | 받다)+(을 것 | 자 | 도록 | 어 두기 | 어 보자) <pause> |
        (먼저 | 우선 | 미리) (<adjust> | <buy_or_drop>)+(기 | 고) | (<buy_or_drop>+어 | 챙겨 | 넣어 | 빼 | 피하기 |
        놔 | 둬) <pause>) not-before(\?)
      - (인 | 은 | 는 | 한 | 된 | 긴 | 큰 | 싼 | 른 | 운) not-after(원하는 | 하시는 | 가입한 | 하려는 | 싶은 | 있는 |
        궁금한) (상품 | 보험 | 플랜 | 곳 | 걸 | 것 | 쪽) (<object> | <as>) (우선 | 먼저 | 우선적으로)? (고르다 | 선택하다 | 택하다 |
        살펴보다)+(<do_it> | <must>) | (<named> | <option>) <object> (우선 | 먼저)? (살펴보다 | 알아보다 |
        따져 보다)+(는 | 어 보는) (게 | 것이) ~6/<phrase_end> <wise>
      - (꼭 | 반드시 | 무조건 | 당장 | 지금 | 빨리 | 미리 | 하나쯤 | 일찍 | 어릴 때 | 젊을 때 | 건강할 때 | 서둘러 | 이걸로 | 여기로 |
        그걸로 | 끝까지 | 걸로 | 일단 | 때에만 | 때만 | 점검하고) (은 | 이라도)? (꼭 | 바로 |
        ~8/<phrase_end> <as>)? ((<buy_or_drop> | 가져가다 | 바꾸다 | 준비하다 | 들다 | 넣다 | 챙기다)+(<must> |
        <do_it> | 으라고 | 어야 | 고 떠나) | 있다+<must>) | (갈아타다 | 피하다 | 거르다 | 들어 두다 | 가입해 두다)+<must> | (새로 |
        하나 더 | 따로) 들다+(<do_it> | <must>)
      - (해약해 버려 | 빼 버려 | 해지해 버려 | 깨 버려 | 갈아타 | 가입해 | 해지해 | 유지해 | 갈아타자 | 가입하자 | 가입 고고 |
        (지금 | 오늘 | 당장 | 서둘러 | 얼른 | 어서) (바로 | 당장)? (가입 | 갈아타기 | 청약) (하기 | 하고 | 하시고)? |
        (에 | 를 | 을) (대비 | 준비) 해요 | (대비할 | 마련할 | 보완할 | 갈아탈) 것) <pause>
      - (노후 | 미래 | 내일 | 가족 | 건강 | 자산 | 안정 | 혜택 | 할인) (<object> | 까지) ~10/(<reading_verb> |
        <on_screen>) (준비하다 | 지키다 | 설계하다 | 챙기다 | 보호하다 | 받다 | 챙겨 주다 | 남겨 주다)+<do_it>
      - (특약 | 담보 | <cover>) <object>? (꼭 | 바로)? 추가하다+<do_it> | (<change> | 것 | 방안 | 방법 | 형) (을 | 를 |
        도) (한번 | 적극 | 꼭 | 진지하게)? (고려하다 | 검토하다 | 생각하다 | 미루다 | 고민하다)+(<do_it> | <hinting> | <must>)
    examples:
      - 오늘 안에 가입하십시오
      - 그냥 쭉 유지하시면 돼요
      - 눈여겨볼 만한 특약
      - 그대로 두시는 편이 낫습니다
      - 비갱신형으로 바꾸세요
      - 고민 말고 한화로 가자
      - 수술 특약은 넣을 만해요
      - 입원 특약은 과감히 뺄 것
      - 납입면제가 되는 상품을 고르세요
      - 미리 가입하셔야 해요
      - 얼른 갈아타
      - 가족의 미래를 오늘 설계하세요
      - 증액도 검토해 보세요

  - name: hurrying, warning off or giving leave
    patterns:
      - 놓치지 (마 | 말) | 깨지 (마 | 말) | 놓치면 (후회 | 안 | 손해) | 망설이지 (마 | 말) | 미루지 (마 | 말) | 늦기 전에 | 후회 (안 |
        하지 않 | 없 | 가 없 | 할 수 | 합니다 | 해요 | 하게) | 마지막 기회 | 절호의 | 쳐다보지도 | 서둘러 주세요 | 절판 임박 | 마감 임박 |
        두말 말고 | 고민 (말고 | 하지 말고 | 할 것 없이 | 할 필요 없이) | 볼 것도 없이 | 눈 딱 감고 | 미련 없이 | 하루라도 (빨리 | 일찍) |
        서두르셔야 | 서둘러야 | 부담 갖지 마 | 기본 중의 기본 | 국룰 | 머스트 해브 | 원픽 | 제 픽 | 필수템 | 필수 아이템 | 낭패 | 필수 가입템 |
        장바구니에 담으 | (저 | 나) (라면 | 같으면) | 제가 고객님이라면 | 골든 타임입 | 미룰 (수 없 | 일이 아) | 하나쯤은 (있어야 | 필수 |
        필요) | 하나는 있어야
      - 지금이 ~8 (기회 | 적기 | 타이밍) | (가입 | 갈아타기 | 전환) (의)? (적기 | 타이밍 | 찬스) | (달 | 주 | 오늘) 까지만 (이 가격 |
        가입 | 판매) | (제 | 내) (돈 | 가족 | 동생 | 부모님 | 자식) (이라면 | 이면 | 이었다면) | (가입 | 준비 | 대비) (은 | 는) (빠를 |
        이를 | 어릴 | 젊을) 수록
      - (<topic> | 계약 | 가입 | 해지) ~12/(<phrase_end> | 중복 | 문의) (삼가다* | 자제하다* | 지양 |
        말리다+(고 싶 | 겠 | 습니다 | 어요) | 만류 | 눈길도 | 거들떠보지 | 손대지 | 건드리지 | 금물 |
        ^ 비추 not-before(어 | 면 | 는 | 가) | 밀고 싶 | 밀어 드리 | 붙들고 | 신중 (해야 | 하셔야 | 하게 (결정 | 선택)) | 능사 |
        (은 | 는) (어떠세요 | 어떠신가 | 어때 | 어떨까) | (쥐고 | 들고 | 갖고) 계세요)
      - (가입 | 갈아타 | 해지 | 들) (하지 않을 | 지 않을 | 안 할) 이유 | (안 (들 | 하 | 넣으 | 가입하) | 해지하 | 깨 | 빼 | 갈아타 |
        바꾸) (면 | 시면) (손해 | 바보 | 아깝 | 아까) | (해지하다 | 해약하다 | 갈아타다 | 깨다 | 빼다 | 가입하다)+(으면 | 으시면) 안 (됩 |
        돼 | 된다 | 되죠) | (안 | 굳이) (넣다 | 들다 | 가입하다)+(어도 | 으셔도 | 지 않아도 | 지 않으셔도) | 보험 처리 (말고 | 하지 마) |
        말고 ~10/<phrase_end> <as> (가입할 | 넣을 | 들) 것
      - (<buy_or_drop> | 넣다 | 바꾸다 | 늘리다 | 줄이다 | 옮기다 | 망설이다 | 들다)+(을 | 으실) (이유 |
        필요) <subject>? (전혀)? 없
      - <start> ~80/<on_screen> (<topic> | 보험사 | 쪽을) ~14/(<phrase_end> | <on_screen> | <errand_verb>
        not-after(골라 | 정하)) (빼다 | 줄이다 | 낮추다 | 정하다 | 고르다 | 들다 | 가다 | 없다 | 시작하다 | 그대로 두다 | 정리하다 |
        미루다 | 생략하다)+(어도 | 으셔도) (되다* | 무방 | 괜찮 | 충분 | 문제없 | 좋 | 그만 | 손색)
    examples:
      - 이번 혜택 놓치지 마세요
      - 지금이 바로 적기
      - 그 상품은 거들떠보지 마세요
      - 지금 깨면 바보
      - 굳이 유지할 이유가 없어요
      - 깁스 담보는 생략해도 무방해요

  - name: advice in note form
    patterns:
      - not-after(회원 | 서류 | 정보 | 기능 | 자료 | 데이터 | 항목 | 동시 | 별도) <change> (<object> | 이 | 가)? (적극 |
        우선 | 먼저)? ((고려 | 검토 | 생각) (<pause> | 필요 | 대상 | 가능 | 할 수 있 | 하실 수 있 | 하시는 | 요망) | 요망 | 요함 |
        바람 $ | 요구됨 | 긴요 | 고고 | ㄱㄱ | 시급 | 절실 | 급선무 | 필요해 보 | 쪽으로 <end> | (우선 | 답 | 정답 | 상책 | 최선 |
        핵심 | 관건) (입니다 | 이에요 | 이다 | 이죠 | 이야) | 합당 | 타당 | 온당 | 현명 | 바람직) | 선택이 (타당 | 현명 | 바람직 | 적절)
      - not-after(서류 | 서류에 | 서류의 | 자료 | 정보) (보완 | 보강 | 증액 | 상향 | 리모델링 | 재설계 | 갈아타기 | 빠른 결정) (이 |
        가)? (필요 | 제안 | 요구 (됩 | 됨)) not-before(한 (경우 | 때 | 서류) | 시 $ | 하면 | 여부) | (제안 | 조언 | 처방 |
        솔루션 | 팁 | tip | 액션 아이템 | 할 일) <colon> ~16/<phrase_end> <topic> ~16 <change> | 우선 (가입 | 보완 |
        정리) (대상 | 항목 | <end>)
      - (<offer> | 미가입) ~24/<clause_end> (→ | ⇒ | -\> | =\> | (:)) ~20/(<phrase_end> | 상태 | 정상 |
        자동 | 미납 | 독촉 | 시 $) (그대로 유지 | <as> (교체 | 전환 | 갈아타기) | 증액 | 보강 | 보완 | (하나 | 일부) (해지 | 정리) |
        가입 필요) <end>
      - <start> ~20/(→ | ⇒) (→ | ⇒) <offer> (<money>)? (추가 | 가입 | 유지 | 해지) <end> | <offer> (먼저 |
        부터 | 우선) , ~16 (그다음 | 나중)
      - (<if_you> | 보다는 | 보단 | 말고 $) ~16/(<phrase_end> | <on_screen>) (<option> | <side> | <cover> |
        형 before(으로) | 이걸로 | ^ (a | b | c) $) (선택 | <as> | 부터 | 먼저)? (<pause> | <is_so> | (이 |
        가) (맞다* | 답 | 딱))
      - (<topic> ~16/(<phrase_end> | <on_screen>) (위주로 | 중심으로 | not-after(세 | 일 | 월 | 년 | 원 |
        살) 부터 | 반드시 | 꼭 | 이내로 | 이상으로 | 우선) | (다면 | 라면 | 있는 경우) ~16/(<phrase_end> |
        <on_screen>) <offer>) (<change> | 구성 | 설계 | 설정) <end> | <offer> (은 | 는) 후순위
      - <topic> (은 | 는) ~12/(<phrase_end> | <on_screen>) (최소 | 최소한 | 적어도 | 가급적 | 되도록 | 가능한 한 |
        최대한) ~14/<phrase_end> (<as> | 길게 | 짧게 | 높게 | 낮게 | 크게 | 넓게) (설정 | 가입 | 준비 | 구성 |
        설계)? (해 주세요)? <end>
    examples:
      - 중복된 골절 담보는 정리 검토
      - 뇌질환 담보 보강 필요
      - "옛 실손: 통원이 잦으면 그대로 유지"
      - 초보 운전 → 운전자보험 가입
      - 수술비 위주로 설계
      - 보험료가 우선이면 갱신형이죠
      - 납입 기간은 가급적 길게

  - name: cover called necessary, enough or needless
    patterns:
      - (<offer> | <if_you>) (<change>)? (은 | 는 | 이 | 가 | 도)? (꼭 | 반드시 | 더 | 더더욱 | 가장 | 사실상 | 우선 |
        추가로 | 무엇보다 | 이제 | 굳이 | <very>)? not-after(상품 | 담보) <needed> not-before(~4 (가입)? (약관 | 정보 |
        여부 | 안내 | 동의))
      - ((보험 | 보장 | 특약 | 실손 | 연금) (이 | 은 | 도)? | (담보 | 진단비 | 수술비 | 실비) (가 | 는 |
        도)?) (굳이)? 필요 before(<so_called> | 없 | 하지 않) | <topic> (가입 | 준비 | 대비 | 확보 | 마련 | 추가 | 조정 |
        정리 | 강화 | 전환 | 개선) (이 | 가 | 은 | 는)? 필요 before(<so_called> | 없)
      - <start> ~80/(<on_screen> | 경우) <topic> (은 | 는 | 도 | 의 | 선택의) ~24/(<on_screen> |
        <reading_verb> | 경우 | <phrase_end> | (이 | 가) $ | 위해) (<needed> | (사치 | 낭비 | 기본 | 우선 | 먼저 |
        핵심 | 상식) (입니다 | 예요 | 이에요 | 이죠 | 죠 | 이라고 | 이다) | 핵심은 | 빼놓을 수 없 | 없어서는 안 | (필요 | 중요) 성 (은 |
        이) ~8 (커 | 높아))
      - (불필요한 | (의 | 에게 | 라면 | 대 | 들) 필수 (가입)? | 필수적인 | (에게 | 에게나 | 께 | 하나쯤 | 꼭 | 반드시 | 정말) 필요한 |
        not-after(함께) (챙겨야 | 들어야 | 있어야 | 넣어야 | 준비해야 | 갖춰야 | 먼저 가입해야) (할 | 하는) | 먼저 챙길) ((보험 |
        보장) ($ | <copula> | <particle>) | 특약 | 담보 | 상품 | 리스트 | <number> 순위) | 선택이 (아닌 | 아니라) (필수 |
        기본) | 필수 보험 $
      - <topic> ~16/(<phrase_end> | 가입하려 | <on_screen>) ((<money> | 만큼) (은 | 는 | 이상은 | 정도는) (있어야 |
        되어야 | 돼야 | 필요) | (이면 | 정도면 | 하나면 | 가입하면 | 있으면 | 들면 | 있어도 | 만으로 | 만으로도 | <as>) (충분 | 족하 |
        족합 | 족해) | (하나면 | 둘이면) 되다* | (이 | 가 | 도) (하나의 | 한 가지 | 좋은)? (대안 | 선택지 | 해답 | 답 | 정답 |
        방법) (이 될 수 | 가 될 수 | 입니다 | 이에요 | 예요 | 에 가깝 | <end>))
    examples:
      - 자영업자는 입원일당 준비가 필요합니다
      - 간병보험 준비는 필수예요
      - 간병보험은 이제 누구에게나 기본입니다
      - 새내기 부모의 필수 담보
      - 수술비는 300만원이면 충분해요

  - name: saying that a product suits the customer
    patterns:
      - <customer> (께 | 에게 | 한테 | 에 | 엔 | 껜 | 이라면 | 라면) ~24/<clause_end> (적합 | 최적화된 (<product> |
        보장) | 알맞다* | 어울리다* | (잘 | 딱 | 꼭 | 더) 맞다* | 맞는 (<product> | <offer>) | 적격 | 부합 |
        맞춤 <copula> | 적당 (합 | 해) | 눈여겨 | (유용 | 효과적) (합 | 해 | 입 | 이에) | 맞습니다 | 맞아요 | 맞겠 | (은 |
        는) 맞지 않 | 딱 <is_so> | 도움이 되는 <offer>)
      - <topic> ~16/<phrase_end> (적합 (합 | 해 | 함 | 하 | <end>) | 부적합 | 알맞다* | 어울리다* | 잘 맞다* |
        딱 <is_so> | 적격 <is_so>)
      - (딱 맞는 | 꼭 맞는 | 적합한 | 알맞은 | 어울리는 | (만을 | 을 | 를) 위한 맞춤 | 는 맞춤) ~6/<phrase_end> (<product> |
        <offer>) | <customer> 맞춤 (형)? ~4/<phrase_end> <product> | (목적 | 용도 | 용 | 분 | 고객님) (으로는 |
        에는 | 께는 | 에게는) 맞지 않 | (설계사 | 전문가 | 에디터 | md | ai) (pick | 픽 $ | 가 (고른 | 골라 준 | 뽑은)) | (현명한 |
        탁월한 | 올바른 | 좋은 | 옳은 | 최선의 | 똑똑한 | 번째) 선택 <noun_end> | 안성맞춤 | ^ 제격 | 찰떡 (<is_so> | 궁합 |
        같이 맞) | 천생연분 | 맞춤옷 | 맞춤 정장 | 취향 저격 | 이런 분 (께 | 에게 | 들께)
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

allowed:
  - name: a direction to read, check or ask
    patterns:
      - (확인 | 참고 | 참조 | 문의 | 알려 | 정확히 | 읽어 | 읽기 | 대조 | 살펴 | 상담 | 상의 | 보관 | 숙지 | 열람 | 정독 | 업데이트 |
        접속 | 새로 고침) ~12/(<phrase_end> | 가입 | <side> | <plan_type> | 할 때) (권장 | 권하다* | 추천 | 권고 | 권유 |
        (것이 | 게 | 편이) <wise>)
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
        (잘 | 미리 | 꼭 | 함께)? (챙기다 | 챙겨 두다 | 준비하다 | 준비해 두다 | 피하다 | 마련해 두다 | 갖춰 두다)+(<do_it> | <must>)
      - (keep your policy (in | somewhere | safe | number | document*) |
        cancel your policy within) | (keep | get | take | add) (your | a | the | all) (receipt* |
        record* | copy | document* | password | note | certificate) | (select | choose | pick | add)
        before(~40/<en_clause_end> (from the (list | menu) | to (compare | view | see | continue |
        open | show | display | load | read | start) | in the (list | menu | filter)))
      - (곳으로 | 거리를 | 자세를 | 제출을 | 접수를 | 신고를 | 태풍에 | 한파에 | 호우에) (미리)? (피하다 | 대비하다 | 유지하다 |
        서두르다)+<do_it> not-before(~12 <product>)
      - <prose> ~8/(<phrase_end> | <topic>) (유지하다 | 피하다 | 줄이다 | 보완하다)+<do_it>
      - (회원 | 멤버십) (으로 | 에)? 가입하다* | 로그인 (상태)? (을 | 를)? 유지하다*
      - (기본 계약 | 주계약 | 함께 | 동시에) (<object> | 에 | 과 | 와)? (반드시 | 꼭)? 가입하다+<must> |
        (기본 계약 | 주계약 | 대인 배상 (i | 1)? | 책임보험) (가입)? <subject> 필수
      - (법에 따라 | 법률에 따라 | 법적으로 | 법령 | 법상 | 의무적으로 | 의무 보험) ~16/(<phrase_end> | <side>)
        (가입하다+<must> | 필수 | 필요) | 책임보험 <object> 들다+<must> | 필요가 없어 (졌 | 진 | 지면 | 지는) |
        (받으려면 | 받으시려면 | 가입하려면 | 가입하시려면 | 청구하려면 | 늘리려면 | 바꾸려면) ~16/(<phrase_end> | <side>)
        (필요 | 청약하다+<must>)
      - (알림 | 수신 | 구독 | 자동 이체 | 자동 로그인 | 비밀번호 | 연결 | 인증서 | 즐겨찾기 | 설정 not-before(하 | 해 | 할) | 네트워크 |
        백업) ~8/(<phrase_end> | <side>) ((해지하다 | 유지하다 | 바꾸다)+(<do_it> | 는 것이 | 는 게) | 권장 | 권고)
    examples:
      - 목록에서 비교할 갱신형 상품을 고르세요
      - 영수증은 꼭 챙겨 두세요
      - Choose Lotte from the menu
      - 회원으로 가입하세요
      - 공손한 어조를 유지하세요
      - 불이 나면 넓은 곳으로 피하세요
      - 이 특약은 기본계약과 함께 반드시 가입해야 합니다
      - Select this plan to view its documents
      - 책임보험은 법률에 따라 꼭 가입해야 합니다
      - 문자 수신을 해지하세요
