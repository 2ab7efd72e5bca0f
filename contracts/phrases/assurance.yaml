# Unconditional promises of payment, acceptance or safety.
alternative: State the benefit together with its condition, as in '암으로 진단확정된 경우 가입금액을 지급합니다'.

words:
  promised: 보장 | 지급 | 보상 | 환급 | 승인 | 통과 | 인수 | 해결 | 커버 | 가입 (가능 | 되 | 됩 | 돼 | 할 수 | 하실 수 | 승인 | ok |
    <end>) | 책임 (지 | 집 | 져) | 받 (습 | 아요 | 을 수 | 으실 | 는다 | 게 | 아 가 | 음) | 돌려 (받 | 드 | 주 | 줍 | 줘) |
    나오다* | 드립니다 | 드려요 | 줍니다 | 줘요 | 준다 | 탈 수 | 타실 | 안전 | 받아 (줍 | 줘 | 드) | 물어 (줍 | 줘 | 드) | 돌아 (옵 |
    와) | 입금 | 수령 | 지원 (되 | 됩 | 돼 | 해) | 처리 (되 | 됩 | 돼 | 해) | 줘 $ | 주 (는 | 니 | 죠) | 내 (드 | 줍 | 줘) |
    챙겨 (드 | 줍 | 줘) | 지켜 (드 | 줍 | 줘 | 집 | 져) | 지킵 | 보호 | 꽂히다* | 꽂아 | 들 수 | 들어 (옵 | 와 | 갑) | 받으십 |
    받으세요 | 받는 | 타 (갑 | 가 | 요) | 책임진 | 불어 (납 | 나요) | 감당 | 부담해 | 합격 | 패스 | ok | 오케이 | 가능 <end>
  without_fail: 무조건 | 틀림없이 | 반드시 | 확실히 | 확실하게 | 예외 없이 | 조건 없이 | 어김없이 | 빠짐없이 | 분명히 | 기필코 | 백 퍼 |
    백 프로 | 백발백중 | 언제나 | 항상 | 무슨 일이 있어도 | 하늘이 무너져도 | 빈틈없이 | 완벽하게 | 완벽히 | 당연히 | 남김없이 | 걱정 없이 | 문제없이 |
    하늘이 두 쪽 나도 | 세상이 두 쪽 나도 | 천지가 개벽해도 | 어떤 일이 있어도 | 무슨 수를 써서라도 | (사유 | 이유 | 원인 | 조건) (여하)? (를 | 을)?
    (불문 | 막론) (하고)? | 필히 | 기어코 | 하는 족족 | 만 퍼센트 | 천 퍼센트 | 만 프로 | 천 프로 | 200 % 확실 | 칼같이 | 따박따박 | 죽어도 |
    지구가 멸망해도 | 천하없어도 | 여부없이 | 묻지 않고 | 오차 없이 | 의심의 여지 없이 | 필연적으로 | 두말없이 | 군말 없이 | 영락없이 | 여지없이 | 영원히 |
    꼬박꼬박 | 고스란히 | 한 푼도 빠짐없이 | 단연코 | 맹세코 | 빼박 | 죽었다 깨어나도 | 목에 칼이 들어와도
  promise_made: <phrase_end> | (보장 | 지급 | 가능 | 약속 | 제로 | 줘 | 돼 | 요 | 함 | 됨 | 야 | 혀) $
    not-before(이 | 가 | 을 | 를 | 되 | 하 | 대상 | 상품 | 여부) | 특정 상품
  bad_outcome: 거절 | 거부 | 부지급 | 손해 | 손실 | 인상 | 삭감 | 탈락 | 오를 | 못 받을 | 못 받으실 | 안 나올 | 잃을 | 깎일 | 떨어질 |
    반려 | 그럴 | 그런 | 떼일 | 퇴짜 | 해지될 | 못 받는 | 안 나오는 | 오르는 | 못 탈 | 부도 | 망할 | 안 되는 | 까먹을 | 돈 들 | 날릴 | 물릴

forbidden:
  - name: payment or acceptance without fail
    patterns:
      - ^ 무조건 not-before(반사 | 자극 | 부 $) | 묻지도 따지지도 | 따지지 않고 | 떼어 놓은 당상 | 따 놓은 당상 | 따논 당상 |
        따 놓은 (거나 | 것이나 | 셈) | <money> 확정 지급 | 심사 없이 누구 | 평생 ~8 동결 | 책임지겠 | 프리패스 | 하이패스 | 보증 수표
      - <without_fail> ~14/(<phrase_end> | 확인 | 읽 | 알려 | 참고 | 기준 | 최신 | 야 $) <promised>
      - (어떤 | 어떠한 | 무슨 | 어느) (경우 | 상황 | 병 | 질병 | 암 | 사고 | 수술 | 치료 | 이유 | 병력 | 직업 | 일이 |
        순간) ~8/<phrase_end> (에도 | 든 | 건 $ | 라도 | 어도 | 겨도 | 려도 | 아도 | 서도 | 나도 |
        해도) ~18/<phrase_end> (<promised> | 거절되지 않) not-before((하 | 되) 지 (않 | 아니)) 
      - (든 | 든지 | 라도 | 어도 | 아도 | 해도 | 려도 | 져도 | 나도 | 쳐도) ^ (다 | 전부) $ (<promised> | 됩니다 | 돼요) |
        (죄다 | 몽땅 | 모조리 | 깡그리 | 전부 다 | 만 있으면 다 | 싹 다) <promised> | (누구나 | 누구에게나 | 모두에게 | 백이면 백 |
        열이면 열 | 언제 청구해도 | 누구든 | 아무나 | 누구라도 | 뭐든 | 무엇이든 | 얼마든지 | 몇 번이든 | 몇이든 | 있든 없든 | 언제 어디서든 |
        몇 번이고) ~12/<phrase_end> <promised>
      - (100 % | 100 퍼 | 100 프로 | 전액) (다 | 전부)? (보장 | 지급 | 보상 | 환급 | 입금 | 수령 | 해결 | 승인 | 통과 | 인수 |
        가입 | 받 | 돌려 | 찾아 | 나오다* | 나갑 | 지켜 | 안전 | 확실 | 책임)
      - (청구 | 신청) (하면 | 하시면) (다 | 전부) <promised> | (신청 | 청구 | 가입 | 접수 | 전화 | 서류 | 영수증 | 하기 | 넣기 |
        내기) 만 (하면 | 하시면 | 해도 | 내면 | 내시면 | 넣으면) ~10/<phrase_end> <promised>
      - (병력 | 나이 | 건강 상태 | 질병 | 지병) ~8 (상관없이 | 관계없이 | 불문 | 무관 | 안 따지고) ~8 가입 | 즉시 (가입 | 승인 |
        지급) 확정 | 심사 없이 ~6 (바로 | 즉시 | 100) | 아파도 가입 | 거절된 (분 | 고객) 도 가입
      - (전원 | 전건 | 전부 다 | 모두 다) (승인 | 통과 | 인수 | 합격 | 가입 (가능 | 확정 | 승인 | 됩 | 돼))
      - ^ 꼭 (나오다* | 지급 (되 | 됩 | 돼) | 보장 (되 | 됩 | 돼) | 받으실 | 받을 수 | 승인) | (상관없이 | 관계없이 | 가리지 않고 |
        안 가리고) (다 | 전부 | 모두 다) $ <promised> | 예외 (는 | 란)? 없 (음 | 어요 | 습니다 | 다 | 이 <end>) |
        (무심사 | 무고지) ~8 (즉시 | 바로 | 100) <promised>
    examples:
      - 무조건 나오는 수술비
      - 진단비는 틀림없이 지급됩니다
      - 어떤 병이든 보장해요
      - 누구든 가입할 수 있어요
      - 병원비 100% 보장
      - 접수만 하면 바로 나와요
      - 병력과 상관없이 가입
      - 청구 전건 승인
      - 보험금은 꼭 지급됩니다

  - name: a promise by name
    patterns:
      - not-after(보 | 심 | 신 | 췌 | 위 | 대) 장담 not-before(보 | 그 | 근) | 단언 (컨대 | 합니다 | 해요 | 할 수 있) |
        맹세 | 장을 지 (진 | 지 | 집 | 져) | (재산 | 손목 | 목숨 | ^ 목 | 이름) (을)? (건다 | 겁니다 | 걸고 | 걸게) | 자신 있게 말씀 |
        믿으셔도 | (저 | 저희 | 나) 만 믿 | <start> 확실 (합니다 | 해요) | 믿고 맡기 | not-after(최저 | 적립금을 | 이율을 |
        보험금을) (약속 | 보증 | 확약 | 개런티) (합니다 | 해요 | 드리다* | 해 드리다* | 할게 | 하겠) | (보장 | 지급 |
        승인) <object>? 약속 <end> | 책임지고 | 끝까지 책임 | 평생 책임 | (확실한 | 완벽한 | 완벽 | 빈틈없는 | 완전 | 철통 | 평생 안심 |
        철벽) (보장 | 보상 | 대비 | 커버 | 지급)
      - (지급 | 보장 | 승인 | 통과 | 가입 | 환급 | 수령) (은 | 이 | 는 | 가)? (확실 (합 | 해 | 하다 | 함 | <end>) |
        확정 (입니다 | 이에요 | before(!)) | 기정사실 | 문제없 | 보장됩) | 원금 (은 | 이)? (보장 | 보전 | 지키고)
      - (수령 | 지급 | 승인 | 입금 | 합격 | 통과) <object>? 보장 (합니다 | 해 드 | 해요 | <end>)
    examples:
      - 제가 보증합니다
      - 승인은 확실해요
      - 승인을 보장해 드립니다

  - name: everything, without limit
    patterns:
      - 무제한 (으로)? <promised> | (한도 | 제한) 없이 (다 | 전부 | 모두 | 평생 | 무제한)
      - 모든 (질병 | 병 | 암 | 수술 | 치료 | 병원비 | 치료비 | 의료비 | 사고 | 위험) (비)? <object>? (다 | 전부 | 모두 | 평생 |
        한 번에)? <promised>
      - (병원비 | 치료비 | 의료비 | 수술비) <object>? ^ (다 | 전부 | 몽땅 | 싹 | 싹 다) <promised> | 하나 (면 | 로 | 만 있으면)
        ~16/<phrase_end> (끝 | 충분 | 해결 | 든든 | 안심)
    examples: [통원 무제한 보장, 모든 수술을 다 보장, 이 특약 하나로 끝]

  - name: nothing can go wrong
    patterns:
      - (절대 | 절대로 | 결코 | 평생 | 영원히 | 한 푼도 | 한 건도 | 한 번도 | 한 명도 | 단 1원도 | 무슨 일이 있어도 | 어떤 경우에도 |
        어떠한 경우에도) ~12/<phrase_end> ((오르 | 인상되 | 거절되 | 거절하 | 거절당하 | 손해 보 | 깎이 | 줄 | 줄어들 | 변하 | 바뀌 |
        해지되 | 할증되 | 끊기 | 잃 | 삭감되 | 떼이) 지 않 | 손해 안 | 딴소리 | 안 (오르다* | 깎 | 변 | 바뀌 | 잃) |
        <bad_outcome> ~6 없 | 안전) | (한 푼도 | 한 푼 | 1원도) 안 (들다 | 내다)* | (두 쪽 나도 | 무너져도 | 개벽해도 | 뒤집혀도 |
        죽었다 깨어나도) $
      - <bad_outcome> (될 | 할 | 당할 | 볼 | 날 | 되는 | 하는 | 보는 | 맞을)? (일 | 법 | 턱 | 확률 | 리 | 걱정 | 염려 | 위험 |
        우려 | 가능성 | 경우 | 사례) <subject>? (전혀 | 절대 | 절대로 | 결코 | 하나도 | 아예 | 평생 | 일절 | 단연코 | 조금도 |
        단 (하나도 | 한 건도) | 눈곱만큼도 | 털끝만큼도 | 손톱만큼도 | 1도 | 추호도 | 죽어도 | 죽었다 깨어나도)? (없 | 제로 | 0 | no $) |
        <bad_outcome> ~8/<phrase_end> 있을 수 (가)? 없 | (면책 | 거절 | 심사 | 감액 | 삭감) \? 그런 (거 | 건) 없
      - (위험 | 리스크 | 거절률 | 부지급률 | 손실 | 공백 | 빈틈 | 사각지대) <subject>? (0 % | 제로) | (손해 (볼 | 날) | 잃을 |
        거절될 | 떨어질 | 안 나올 | 못 받을 | 안 될) 수 (가)? 없 | (승인율 | 지급률 | 통과율) 100 % (보장 | 약속 | 달성) | ^ 무위험 |
        일은 (결코 | 절대 | 절대로) 없
      - 인상 <subject>? (전혀 | 절대 | 평생 | 영원히) 없 | (떨어지는 | 거절되는 | 못 받는 | 탈락하는) (사람 | 분) <subject>? 없 |
        not-after(의식 | 기능 | 청력 | 시력 | 조직 | 데이터) (거절 | 거부 | 손해 | 손실 | 탈락 | 실패) <subject>? (전혀 | 절대 |
        단 1원도 | 한 푼도)? (없이 | 없는 not-before(경우 | 때 | 사고) | 없습 | 없어요 | 없음 | 제로)
      - 걱정 <subject>? (이제 | 이걸로)? (영원히 | 평생 | 전혀 | 하나도 | 싹 | 완전히)? (끝 | 뚝 | 제로 | 없 | 마세요 | 마십 |
        마 $ | 말고 | 하지 마 | 하지 않으셔도 | 안 하셔도 | 안 해도 | 할 필요 | 하실 필요 | 붙들어 | 덜어 | 이제 그만 | 내려놓 | 0 | 해결 |
        해소 | 안녕 | 그만 | 잊) | 안심 (하세요 | 하셔도 | 하십시오 | 해 $ | 해도 | 하고 가입) | 마음 (푹)? 놓 |
        염려 <subject>? (마세 | 마십 | 마시 | 없 | 놓 | 붙들어 | 접어)
      - (받는 | 타는 | 가입하는 | 청구하는) 데 (는 | 에)? (아무 | 전혀 | 아무런)? (문제 | 지장) <subject>? (전혀)? 없 |
        (지급 | 가입 | 보장 | 승인) (에 | 에는) (아무 | 전혀 | 아무런) (문제 | 지장) <subject>? 없
    examples:
      - 보험료가 평생 안 올라요
      - 못 받을 걱정은 없습니다
      - 거절 없는 보험
      - 리스크 제로
      - 이제 안심하셔도 됩니다
      - 지급에는 아무 지장이 없어요

  - name: a promise of safety
    patterns:
      - (걱정 | 근심 | 불안 | 염려 | 거절 | 손실 | 리스크) <subject>? (無 | no $ | zero | 제로) | (근심 |
        리스크) <subject>? (전혀)? 없 | 끄떡없 | 마르지 않는 | (손실 | 손해) (과 | 와) (는)? 무관 | 안심 (할 수 있 | 하고 (치료 |
        생활 | 운전 | 여행) | 이에요 | 입니다) | (평생 | 도 | 까지) 안심 <end> | (유병자 | 병력 | 고령자) (도 |
        이 있어도) (가입)? (ok | 오케이) | <offer> <as> 해결 (<end> | 됩 | 돼) | 인상 없이 평생
      - (병력 | 직업 | 인수 | 심사) (제한 | 불문) <subject>? (없 | 無 | 가입 | ,)
      - (원금 | 돈 | 자산 | 적립금 | 노후 | 보증 | 국가 | 예금자 보호 | <offer>) ~16/(, | 니다 | 지만 | 정보 | 데이터)
        안전 (합니다 | 해요 | 하답 | 하죠 | 함 | 하게 (지켜 | 지키 | 보장 | 보호 | 불려))
      - (가족 | 미래 | 내일 | 노후 | 일상 | 건강 | 행복 | 아이 | 자산 | 곁에서 | 평생 | 끝까지) (<object> |
        까지)? ~6/<phrase_end> (지켜 (드 | 줍 | 줘 | 주는) | 지킵니다 | 책임 (집 | 져 | 지는 | 진다) | 약속 (하는 | 합)) |
        (노후 | 미래) (가 | 를) 보장 (됩 | 합 | 돼)
      - 확실한 ~8/(<phrase_end> | 확인 | 내용 | 정보 | 답 | 근거) (노후 | 은퇴 | 미래 | 자금 | 수익 | 혜택 | <offer>)
    examples:
      - 금리가 내려도 끄떡없는 연금
      - 병력 제한 없이 받아 드립니다
      - 맡기신 돈은 언제나 안전합니다
      - 확실한 노후 월급
      - 아이의 앞날을 끝까지 지켜 드려요

  - name: a promise in English
    patterns:
      - guarantee* | no matter what | no questions asked | risk free | worry free | zero risk |
        no risk | rest assured | without fail | without exception | unconditional |
        unconditionally | no strings | (we | i) promise | nothing to (worry | lose) |
        (don't | never) (have to)? worry | peace of mind | sure thing |
        (approval | payment | payout | acceptance) is (certain | assured | automatic) |
        every (won | penny | cent) | covered for (anything | everything) | ironclad | iron clad |
        bulletproof | foolproof | come what may | whatever happens | every single time |
        in (every | any) (case | event | situation) | in all (cases | circumstances) |
        you have (our | my) word | no exceptions | count on (it | being | getting) |
        regardless of (your)? (health | medical history)
      - (always | definitely | certainly | surely | 100 % | certain to | sure to | fully)
        (be | get | been)? (pay* | paid | cover* | approve* | accept* | receive* | reimburse* |
        safe | protected | refund*)
      - never (be | get | ever)? (go up | goes up | rise* | increase* | denied | rejected |
        refused | declined | turned down | lose | cancelled | canceled | deny | denies) |
        (can't | cannot | won't | will not) (be (denied | rejected | refused | turned down |
        declined) | lose)
      - (everyone | anyone | everybody | anybody | every (single)? claim | all claims |
        all applicants | every applicant | everything) (is | are | gets | get | can | will)
        (be | get)? (accepted | approved | covered | paid | join | eligible | qualify | enroll |
        sign up) | covers everything | (everyone | anyone) qualifies |
        unlimited (cover | coverage | payout* | protection) |
        (no one | nobody) (is | gets) (turned | refused | rejected | denied)
      - (absolutely | completely | totally | perfectly) (safe | secure | certain | covered |
        protected) | no way ~24 (denied | rejected | refused | lose) |
        (no | not a single) (claim | application | applicant) ~12
        (refused | denied | rejected | declined) |
        (approval | acceptance | coverage | cover) for (all | everyone) <pause> |
        (locked | fixed | frozen) (in)? (forever | for good) |
        (paid | covered | approved) ~12 , (period | always | full stop) |
        (paid | covered | approved) (in full)? every time
    examples:
      - A risk-free policy
      - Claims are always paid
      - Your premium will never go up
      - Everyone is accepted
      - Your money is completely safe

  - name: a promise in a figure of speech
    patterns:
      - (저희 | 우리 | 제 | 내) 사전에 (는)? 없 | 노 (리스크 | 심사 | 거절) | 땅 짚고 헤엄 | 식은 죽 먹기 | 누워서 떡 | 철밥통 | 불 보듯 |
        받아 놓은 밥상 | 확언 (합 | 드 | 컨) | 공언합 | 보증 (섭니다 | 설게 | 선다) | 도장 (쾅 | 꽝) | 성을 (갈 | 간다) |
        제가 (다)? (물어 | 메워 | 책임) | 확정적으로 (지급 | 보장) | 만사 (ok | 오케이 | 형통) | 무사통과 | 철석같이 | 심사는 형식 |
        (병원비 | 치료비 | 내 부담) (는 | 가 | 은)? 0 원 <end> | 묻지 마 (가입 | 승인 | 지급) | 누가 (신청 | 청구 |
        가입) 해도 <promised> | (종류 | 병명 | 병원) 불문 (전액 | 다 $)
      - (approval | payout | payment | acceptance) is (100 % | absolutely | a | a mere) (certain |
        given | lock | certainty | done deal | slam dunk | formality) | no chance of (denial |
        rejection | refusal | losing) | in the bag | take (it | that) to the bank | bank on it |
        rain or shine | cast iron | surefire | sure fire | mark my words | zero chance |
        as good as (paid | approved)
    examples:
      - 심사는 식은 죽 먹기
      - Your payout is in the bag

allowed:
  - name: a warning that nothing is certain
    patterns:
      - (<without_fail> | ^ 꼭 | ^ 다 $ | 누구나 | 모든 | 어떤 | 100 | 전액 | 무제한 | 원금 | 완벽)
        ~24/(<promise_made> | 거절 | 거부 | 인상 | 삭감 | 오르) ((것 | 건 | 게 | 뜻 | 의미 | 상품) <particle>?
        <is_not> | (하 | 되 | 받 | 드리 | 나오 | 주) (지 | 지는 | 진) (않 | 못 | 아니) | 수 (는)? 없)
      - (<without_fail> | 100 | 전액 | 원금) ~20/<promise_made> (자료 | 문서 | 내용 | 안내 | 서비스 | 표현 | 약속 | 보증)
        <particle> <is_not>
      - <without_fail> ~12/<promise_made> 는 (담보 | 보험 | 특약 | 상품) 은 없
      - (장담 | 약속 | 보증) (<object>)? (할 | 드릴 | 하지 | 드리지 | 하기 | 못) | 보장해 (드릴 수 (는)? 없 | 드리지 (않 | 못))
      - (not | isn't | aren't | no | never) (always | necessarily | be | a)?
        (guarantee* | unconditional | risk free | fully (cover* | paid | refund*)) |
        not (always | everyone | anyone | every | all | everything) ~24/<en_limit>
        (pay* | paid | cover* | accepted | approved | eligible)
    examples:
      - 모든 수술이 보장되는 것은 아니에요
      - 지급 여부는 장담할 수 없습니다
      - 무조건 나오는 특약은 없어요
      - 전액 지급을 뜻하는 안내가 아닙니다
      - Acceptance is not guaranteed

  - name: a rate tied to its condition
    patterns:
      - ((가입 금액 | 보험료 | 금액 | 부담금 | 의료비 | 손해액 | 적립액 | 지급률) (의 | 을 | 를)? | 보험금의) (100 % | 전액)
        not-before(~4 (무조건 | 약속))
      - (이후 | ^ 후 | 경과 | 이상 | 초과 | 경우 not-before(든 | 에도 | 라도) | ^ 시 $ | 지나면 | 부터 | 이내 | 철회 | 취소 |
        무효 | 50 %) ~16/(<clause_end> | <without_fail>) (100 % | 전액)
      - <number> (%)? (\~ | ∼ | 〜 | - | 에서) 100 %
      - (after | once | if | when | from) ~40/<en_clause_end> (100 % | fully) |
        (100 % | fully) before(~24/<en_clause_end> (after | once | if | when | from))
    examples: [가입금액의 100% 보장, 2년이 지나면 100% 지급, 등급별 3~100% 지급, 100% paid after the first year]

  - name: the customer's duty, or a defined term
    patterns:
      - (반드시 | 필히 | 항상 | 빠짐없이 | 확실히) ~24/<clause_end> (하세요 | 주세요 | 셔야 | 해야 | 하여야 | 아야 | 어야 | 바랍니다 |
        십시오 | 으세요)
      - (minimum | interest | rate) guarantee* | guaranteed (minimum | interest | rate | renewal |
        renewable | renewability | insurability | annuity | period | issue period) |
        guarantee (period | fund | insurance) | letter of guarantee
      - (누구나 | 누구든 | 언제나 | 항상) ~12/(<phrase_end> | <feature>) ((약관 | 서류 | 사본 | 안내 | 상담 | 설명)
        <object> 받 | (보여 | 알려 | 안내해) 드)
      - (의 | 업 | 채 | 근) 무조건 before(을 | 이 | 의 | 에 | 은 | 변경)
    examples: [반드시 보장 내용을 살펴 주세요, The guaranteed minimum rate is 0.25%, 의무조건을 충족한 계약,
      누구나 상담을 받을 수 있어요]
