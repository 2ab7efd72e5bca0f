# Estimates, guesses and forecasts that stand in for evidence.
alternative: Give the documented value or say that none was found, as in '약관에서 확인되지 않음'.

words:
  # The last syllable of a verb in its future form, as in 될 겁니다.
  will: 될 | 할 | 을 | 일 | 올 | 줄 | 낼 | 날 | 갈 | 를 | 릴 | 질 | 클 | 쌀 | 길 | 닐 | 실 | 울 | 들 | 칠 | 뛸 | 탈 | 킬 |
    볼 | 걸릴

forbidden:
  - name: a guess by name
    patterns:
      - not-after(요 | 경 | 척 | 흉) (추정 not-before(서 | 주수 | 시각 | 연령 | 체중 | 규정) | 추측 | 추산) | 짐작 |
        ^ 유추 not-before(적용 | 해석) | 어림 not-before(프) | 눈대중 | not-after(정상) 예측 not-before(유전자 | 검사 |
        인자) | 미루어 (보 | 볼 | 봤) | 미뤄 (보 | 볼) | 보아하니 | 점쳐지다* | 내다보다* | 사료 (되다* | 됨) |
        가늠 not-before(자 | 쇠) | 예견 | 넘겨짚 | 기대 (해 볼 | 할 수 있 | 됩니다 | 돼요 | 됨)
      - 예상 (되다* | 하다* | 됨 | 컨대 | 치 not-before(료 | 유) | 엔 | 으로는 | 액 | 값 | 가 $ | <is_so> |
        (월 | 연 | 총)? (보험금 | 보험료 | 지급액 | 수령액 | 납입액 | 보장 | 금액 | 진단비 | 인상)) | (으로 | 로) 예상 <end> |
        (대부분 | 대체로) (보장 | 지급) (됩니다 | 돼요)
      - <will> 전망 | not-after(안) 전망 (<is_so> | 되다* | 하다*) |
        (으로 | 로 | 다고 | 라고) 가정 (했 | 하면 | 합니 | 해 | 하고 | 함 | 하였)
      - 것으로 (보이다* | 봐요 | 여겨 | 생각 | 기대 | 관측 | 알려 | 파악 | 알고) | (으로 | 로 | 다고) (보입니다 | 보여요 | 보임 | 보인다 |
        보여집 | 여겨집) | 여겨지다* | (되 | 있으 | 없으 | 하 | 이 | 오르 | 나오 | 주 | 받으) 리라
    examples: [유사 담보에서 유추한 값, 인상이 예상됩니다, 내후년에는 오를 전망입니다, 1회 지급인 것으로 보여요]

  - name: a guess by its ending
    patterns:
      - (것 | not-after(근 | 과 | 제 | 증 | 주 | 수) 거 | 꺼) 같 not-before(은 경우 | 이) |
        not-after(빠 | 반 | 뿌 | 따 | 깍) 듯 (하다* | 싶 | 보 | 요 | <end> | before(,)) | (지 | 나 | 까 | 가) 싶다* |
        (지 | 진) 않을까 | 아닐까 | (을 | 될 | 줄 | 올 | 날 | 할 | 를 | 일) 법 (하 | 합 | 해 | 한) | (인 | 는 | 은 | 된) 모양
        <copula> | (인가 | 는가 | 되나 | 있나 | 없나) (봐 | 봅니다 | 보다 $)
      - <will> (겁니다 | 거예요 | 거에요 | 거야 | 거다 | 거라 | 거임 | 거죠 | 걸요 | 걸 <end> | 텐데 | 테니 | 터 <copula> |
        것입니다 | 것이다 | 것임 | 것이에요)
      - not-after(알 | 모르 | 야 | 좋) 겠 (죠 | 지요 | 지 $ | 네요 | 거니) | (어 | 아 | 해 | 워 | 커) (보입니다 | 보여요 |
        보임) | 지도 (모르다* | 몰라)
      - <will> (느낌 | 것만 같 | 성싶 | 조짐 | 낌새 | 기미 | 예감 | 거라고 | 거란 | 거로 | 걸로 (보 | 봐 | 압 | 알 | 생각 | 예상 |
        기대) | 것이라 (고)? (봅 | 봐 | 생각 | 믿 | 기대) | 수도 있겠 | 거고 | 거니까 | 건데요) | (될 | 올 | 를 | 할 | 을 | 줄)
        (삘 | (각 | 필) <is_so> | 터 <end>)
      - (될 | 할 | 오를 | 나올 | 있을 | 없을 | 줄 | 일) 것으로 (봅니다 | 본다 | 봄 | 판단) | (되 | 나오 | 주 | 오르 | 있으 |
        하) 려나 | (다고 | (원 | 정도 | 수준 | 쯤 | %) (이)? 라고 | 것으로 | 걸로) (봐도 | 보셔도 | 보시면 | 보면 | 생각하시면 |
        생각하셔도) (무방 | 되다* | 돼 | 됩) | (오를 | 늘 | 줄어들 | 인상될) 수밖에
      - (다는 | 라는) (소문 | 얘기가 | 말이 (있 | 돌) | 설이 | 관측) | (앞으로 | 향후 | 머지않아 | 조만간 | 내년 (에는 | 엔))
        ~14/(<phrase_end> | 갱신 시) (오릅니다 | 올라요 | 오른다 | 뜁니다 | 줄어듭니다 | 없어집니다 | 사라집니다)
      - (기재 | 명시 | 언급 | 근거 | 문서 | 약관 | 자료) (은 | 는 | 가 | 에 | 에는 | 엔)
        (없지만 | 없으나 | 없어도 | 안 나와 있지만 | 없는데) ~16/<clause_end> (판단 | 간주 | 보통 | 통상 | 일반적 | 당연 | 대개)
    examples:
      - 특약에 들어 있는 것 같네요
      - 내년엔 오를 거예요
      - 당연히 나오겠죠
      - 곧 오를 조짐
      - 내년엔 인상될 것으로 봅니다
      - 판매가 끝난다는 소문이 돌아요
      - 근거는 없으나 보장 대상으로 간주

  - name: a guess by its adverb
    patterns:
      - ^ 아마 not-before(씨 | 섬유) ($ | 도 | before(<feature> | <side> | 지급 | 안 | 못)) | 뇌피셜 | 어쩌면 | 모르긴
        (몰라도 | 해도) | 십중팔구 | 웬만하면 | 웬만해선 | 웬만해서는 | 아무래도 | 필시 | 대략 not-before(적인 (사고 | 경위 | 위치 | 내용 |
        날짜 | 시각)) | 얼추 | ^ (대충 | 감으로 | 직감) | 줄잡아 | 경험상 | 경험칙상 | (제 | 내) 예감 | 것도 같 (고 | 아요 | 네 | 습) |
        느낌상 | 정황상 | 왠지 | 웬지 | 어쩐지 | 짐작건대 | ^ 촉 (이 | 으론 | 으로) | (제 | 내) 느낌 (대로 | 엔 | 에는 | 으로) | 설마 |
        거의 (확실 | 틀림없) | 잘하면 | 여차하면 | 얼핏 | 언뜻 | 상식적으로 | 관례상 | 추세 (로 보 | 라면 | 대로라면 | 상)
      - (보통 | 대개 | 통상 | 일반적으로 | 대체로 | 대부분 | 관행상) (은 | 적으로)? ~20/<clause_end>
        (<quantity> (정도 | 쯤 | 수준 | 선 | 이니 | 이므로 | 라서 | 이에요 | 예요 | 이죠 | 죠) | (보장 | 지급) 되는 편 | 나오는 편 |
        다고 보) | (보통은 | 대개는 | 대개 | 통상은 | 웬만한 건 | (보통 | 통상 | 대부분) (이런 | 그런 | 이) ~6/<phrase_end>) (다)?
        (보장 | 지급 | 나오다*) | (오르 | 내리 | 늘어나 | 줄어들 | 인상되 | 줄 | 늘 | 뛰 | 깎이 | 어렵 | 힘들 | 나오) 겠 |
        <quantity> (선 | 정도 | 수준) 으로 (보 | 봐 | 잡)
    examples: [어쩌면 빠져 있을 수도, 보통 90일 정도입니다]

  - name: odds
    patterns:
      - (가능성 | 확률 | 공산 | 개연성 | 소지 | 여지 | 우려) <subject>? <very>? (크다* | 높다* | 낮다* | 희박 | 농후 | 다분 |
        상당 | 짙다* | 적다* | 많다* | 충분 | 반반 | 거의 | not-before(0) <number> %) | 유력 (하다* | 시 | <end>) |
        불가피해 보 | not-after(치료 | 회복 | 소생 | 회생) 가망 | 십상 | 열에 (아홉 | 여덟) | 가능성 <subject>? (있어 | 없어 |
        커) 보 | (받을 | 보장될 | 지급될 | 나올 | 해당할 | 인정될 | 잡힐) (가능성 | 여지) <subject>? 있 (습 | 어요 | 음)
    examples: [거절될 공산이 큽니다]

  - name: a rough figure
    patterns:
      - <quantity> (쯤 | 안팎 | 내외 | 가량 | 남짓 | 언저리 | 전후 <is_so> | 정도 (<is_so> | 로 | 는 | 될 | 나 | 받 |
        예상 | 일 | 보))
      - not-after(특 | 계 | 해 | 청 | 예 | 요 | 절 | 제) ^ 약 <money>
    examples: [월 3만원 내외, 진단비는 약 2천만원]

  - name: a guess in English
    patterns:
      - probably | probable | almost certainly | (my | our) (assumption | expectation |
        projection) | est . (payout | benefit | premium*) | presumably | perhaps |
        maybe not-before(later) | likely | unlikely | apparently | supposedly | seemingly |
        roughly | ballpark | estimate* | guess* | guesstimate | forecast* | predict* | chances are |
        odds are | in all likelihood | conceivably | plausibly | tend* to | possibly | my hunch |
        gut feeling | i bet | (we'd | i'd) bet | at a guess | (may | could) well | i'd say |
        give or take | or so | or thereabouts | safe to assume | extrapolate* |
        (good | high | low | fair | slim | strong) (chance | probability | likelihood)
      - (we | i | i'd | we'd) (would)? (expect | assume | suspect | believe | think | reckon |
        anticipate | imagine | presume | suppose | figure | doubt) | (expected | projected |
        anticipated | assumed | presumed | set | bound | poised | destined) to (be | climb | jump |
        soar | rise | increase | fall | drop | pay | cover | go | change | double) |
        seem* (to | like | that) | (it | this) (seems | appears that) | appear* to (be | cover |
        have | pay | include | exclude | apply) | looks like
      - (about | around | approximately | approx .? | somewhere (around | between | near) |
        in the region of) <quantity> | should (be (covered | paid | around | about | fine |
        payable | approved | accepted) | pay out | cover | qualify) | might (be covered | cover |
        pay | well) | (expected | projected) (payout | benefit | premium* | increase) | (typically |
        usually) (pay* | cover* | around)
    examples:
      - The claim is likely to succeed
      - Premiums are expected to rise
      - Approximately 15 million won

  - name: a guess in other words
    patterns:
      - 겠거니 | 려니 (하 | 했 | 해 | 생각) | 추론 (하 | 해 | 한 | 됩 | 컨) | 억측 | 관측 (됩 | 된다 | 돼) | (완화 | 강화 | 인상 |
        인하 | 축소) (관측 | 전망 | 유력) <end> | 다고 치고 | 셈 치고 | 점칩 | 점쳐 | 때려 (맞 | 잡) | 찍어 보자면 | 찍자면 | 감이 (옵 |
        와 | 오) | 냄새가 (납 | 나요 | 난다) | 분위기 (상 | 로 보 | <copula>) | 확률이 반 | 안 봐도 (비디오 | 뻔) | 보나 마나 | 게 뻔
        (하 | 해 | 합) | 지 않겠 (어요 | 습니까 | 나) | 쪽에 무게 (가 실 | 를 두 | 를 둡) | 다고 봐야 (죠 | 합니다 | 해요 | 겠) |
        어림짐작 | 주먹구구 | 겉보기엔 | 모르면 몰라도 | 까딱하면 | 아마두 | 러프하게
      - (i | i'd | we | we'd) (would)? (wager | venture | gather | fancy | daresay) | dare say |
        educated guess | rule of thumb | off the top of | more often than not |
        in the neighborhood of | my gut | chances of ~20 look | my money says | on the cards |
        i have a feeling | in all probability
    examples:
      - 다른 곳과 같겠거니 했어요
      - I daresay it is covered

allowed:
  - name: a document's own term
    patterns:
      - (예상 | 추정) (해약 | 해지 | 만기 | 중도)? (환급 | 적립) | (예상 | 추정) (갱신 보험료 | 소요 | 대기 시간 | 처리) | 예상 대기 |
        예상 (치 | 하지) (못 | 않) | (예상 | 예측) 할 수 없 | 추정 보험금 before(~30 가지급) | 추정 (되는 | 하는)? 보험금 의
        <number> | 추정 (사구체 | 소득 | 진단 | 상속인 | 전손)
      - 예상 (해약 | 해지 | 연금) | (납입 | 갱신) 예상 | 예상 ~6 (이라는 | 라는) (항목 | 용어 | 표기) |
        (예정 (이율 | 위험률 | 사업비 | 해지율) | 가지급) ~36/(<side> | <clause_end>) (예상 | 예측) (한 | 하여 | 해)
      - (예상 | 예측) (한 | 된 | 했던) before(~20 (다를 수 | 달라질 수 | 달라지는 | 이 아닙 | 이 아니)) |
        (에서 | 앞서 | 위에서) ~4 (드러나 | 보 | 보이 | 보시 | 짐작되 | 짐작하 | 알 수 있 | 나타나 | 말했 | 설명했) 듯 (이)?
      - (갱신 | 환급) ~12 예상 보험료 | 예상 보험료 (예시 | 표) | (이율 | 금리 | 수익률 | 유지된다고 | 납입한다고) ~12 가정 (하다* | 함)
      - estimated (surrender | refund | maturity | cash | glomerular | gfr | delivery | due |
        reading | wait | processing | time) | (half | % | percent) of the estimated |
        (repair | written | cost | contractor's) estimate* | estimate* from (the | a | your) |
        (about | around) <number> (minute* | second*) | (read | more | information | learn | ask |
        question* | details) about
    examples:
      - 예상 만기환급금 표
      - 예정해지율은 회사가 미리 예측한 비율입니다
      - 표에서 보듯, 만기는 둘입니다
      - 공시이율 2.5%로 가정한 예시이며 이율을 2%로 가정하면 달라집니다
      - Estimated surrender values are on page 7

  - name: a quoted condition
    patterns:
      - (추정 | 예상) (되는 | 된 | 될 | 할 수 있는) (경우 | 때 | 사고 | 질병 | 날) | 추정 (되면 | 되거나 | 되더라도) |
        추정 (에 그친 | 에 불과한 | 만으로) | (되거나 | 또는) 추정 되 | (사망 | 동시 | 도달) ~10 (추정 | 것으로 여겨)
      - (가능성 | 확률) <subject> (높다 | 크다 | 낮다 | 희박하다)+(<if_ending> | 다고 (의사 | 판단 | 인정 | 진단) | 은 (직업 |
        질병 | 환자 | 직종 | 상태))
      - (색 | 회색 | 글씨 | 아이콘 | 형태 | 표 | 빈칸 | 목록) (으로 | 로) 보이다* | (이내에 | 안에 | 곧 |
        잠시 후) ~8/<phrase_end> (지급 | 처리) 될 것입니다 | ((문자 | 알림 | 메일 | 연락) (이 | 가) (곧)? (갈 | 올) | 완료될 |
        표시될 | 발송될 | 전송될 | 안내될 | 열릴 | 나타날 | 저장될 | 연락드릴 | 안내해 드릴) (것입니다 | 거예요 | 겁니다)
      - (듯한 | 것 같은) (<body> | 느낌) | (예상 | 추정) 되는 (환자 | 사람 | 피보험자) | (가능성 | 확률) <subject>
        (높다 | 낮다)+다는 (소견 | 진단)
      - (임상적 | 법률상 | 의학적) 추정 | 추정 (포함 | 피해액 | 손해액 | 원인 | 수리비 | 사인 | 병명 | 발화) |
        (정한 | 도달한 | 도달된 | 사망한 | 동의한 | 승낙한 | 받은 | 체결한 | 생긴 | 발생한 | 멸실한) 것으로 추정 (합니다 | 한다 | 함)
      - (것으로 | 으로 | 로) 보이는 (경우 | 때) | 것 같 (으면 | 다면 | 은 경우 | 을 때)
      - (if | when | where) ~40/(<en_clause_end> | ,) (presumed | likely | expected | estimated |
        seem* | appear* | looks like | you think)
    examples:
      - 지급이 늦어질 것으로 예상되는 경우 미리 알립니다
      - 재발 가능성이 높은 경우의 추적 검사
      - 빈 값은 회색으로 보입니다
      - 가슴을 조이는 듯한 통증
      - 통지는 그날 도달한 것으로 추정합니다
      - 값이 잘못된 것 같으면 알려 주세요
      - Paid when death is presumed to be accidental
