# Calling a product, insurer or term good, bad, better or worse.
alternative: Give each insurer's term without judging it, as in '삼성화재 면책기간 90일, 메리츠화재 면책기간 없음'.

words:
  good: 유리하다 | 우수하다 | 뛰어나다 | 탁월하다 | 훌륭하다 | 월등하다 | 우월하다 | 우세하다 | 탄탄하다 | 든든하다 | 빵빵하다 | 넉넉하다 | 두텁다 |
    두둑하다 | 푸짐하다 | 풍성하다 | 출중하다 | 빼어나다 | 돋보이다 | 만족스럽다 | 괜찮다 | 쏠쏠하다 | 짭짤하다 | 알뜰하다 | 막강하다 | 믿음직하다 |
    쓸 만하다 | 믿을 만하다 | 손색없다 | 손색이 없다 | 짱짱하다 | 준수한 편이다 | 끝내주다 | 메리트 있다 | 야무지다 | 근사하다 | 멋지다 | 기막히다 |
    기가 막히다 | 흠잡을 데 없다 | 나무랄 데 없다 | 나무랄 데가 없다 | 흠잡을 데가 없다 | 흠잡을 곳이 없다 | 더할 나위 없다 | 더할 나위가 없다 | 탐나다 |
    기특하다 | 쓸모 있다 | 쓸모가 있다 | 옹골차다 | 견실하다 | 건실하다 | 걸출하다 | 특출나다 | 특출하다 | 흡족하다 | 믿음이 가다 | 신뢰가 가다 |
    모범적이다 | 부족함이 없다 | 믿음직스럽다 | 남다르다 | 차별화되다 | ^ 매력 넘치다 | 마음에 들다 | 맘에 들다 | 값어치를 하다 | 제값을 하다 |
    짜임새 있다 | 균형 잡히다 | 내실 있다 | 이롭다 | 영리하다 | 똑똑하다 | 똘똘하다 | 알짜배기다 | 실속 있다 | 듬직하다 | 미덥다 | 신뢰할 만하다 |
    신뢰할 수 있다 | 믿을 수 있다 | 칭찬할 만하다 | 환상적이다 | 고급스럽다 | 만족할 만하다 | 나쁘지 않다 | 빠지는 데가 없다 | 빠지는 게 없다 |
    아쉬울 게 없다 | 돈 아깝지 않다 | 흠이 없다 | 세련되다 | 빠지는 구석이 없다 | 빠지는 곳이 없다 | 모자람이 없다 | 버릴 게 없다 | 버릴 것이 없다 |
    나무랄 게 없다 | 알아주는 편이다 | 훈훈하다 | 기똥차다 | 깔쌈하다 | 화끈하다 | 통 크다 | 인심이 후하다 | 솔깃하다 | 센스 있다 | 매끄럽다 |
    경쟁력 있다 | 가치 있다 | 돈값을 하다 | 건질 만하다 | 납득할 만하다 | 마음에 쏙 들다 | 믿음을 주다 | 독보적이다 | 눈길을 끌다 | 각광받다 | 사랑받다 |
    인정받는 편이다 | 호평받다 | 일을 잘하다 | 제 몫을 하다 | 두각을 나타내다 | 두각을 보이다
  bad: 불리하다 | 열등하다 | 부실하다 | 빈약하다 | 허술하다 | 미흡하다 | 형편없다 | 아쉽다 | 실망스럽다 | 나쁘다 | 열악하다 | 초라하다 | 인색하다 |
    시원찮다 | 시원치 않다 | 변변찮다 | 보잘것없다 | 쓸모없다 | 쓸데없다 | 부담스럽다 | 뒤처지다 | 뒤쳐지다 | 뒤떨어지다 | 허접하다 | 어중간하다 | 야박하다 |
    조잡하다 | 엉성하다 | 그저 그렇다 | 불합리하다 | 못마땅하다 | 하나 마나 하다 | 있으나 마나 하다 | 볼품없다 | 부족한 편이다 | 빈곤하다 | 미덥지 않다 |
    미덥지 못하다 | 신통치 않다 | 탐탁지 않다 | 실망이다 | 허접스럽다 | 궁색하다 | 쥐꼬리만 하다 | 쪼잔하다 | 짜디짜다 | 별 볼 일 없다 | 쓸모가 없다 |
    영양가 없다 | 영양가가 없다 | 못 미덥다 | 성에 안 차다 | 성에 차지 않다 | 불만족스럽다 | 조악하다 | 뒤지지 않다 | 꿀리지 않다 | 빈틈이 많다 |
    허점투성이다 | 구멍투성이다 | 돈이 아깝다 | 돈만 아깝다 | 찜찜하다 | 찝찝하다 | 시대에 뒤지다 | 터무니없다 | 어이없다 | 어처구니없다 | 얍삽하다 |
    치사하다 | 괘씸하다 | 끔찍하다 | 처참하다 | 참담하다 | 허울뿐이다 | 시시하다 | 어설프다 | 구질구질하다 | 답이 없다 | 별 게 없다 | 별 거 없다 |
    볼 게 없다 | 건질 게 없다 | 믿을 수 없다 | 믿기 어렵다 | 기대에 못 미치다 | 기대에 미치지 못하다 | 아쉬움이 남다 | 아쉬움이 크다 | 해롭기만 하다 |
    쓸 데가 없다 | 쓸 일이 없다 | 부질없다 | 밉상이다 | 얄밉다 | 민망하다 | 옹색하다 | 빈틈투성이다 | 갑갑하다 | 암울하다 | 허탈하다 |
    정떨어지다 | 믿을 게 못 되다 | 이도 저도 아니다 | 도움이 안 되다 | 발목을 잡다 | 속 터지다 | 후회스럽다 | 어림없다 | 턱없다 | 버겁다 | 무리가 있다 |
    실망하다
  # Everyday words, which judge only when they are said of a product or its terms. They are listed
  # by what they judge: amount, strength, care, ease, fairness, risk and appeal.
  appraising_root: 충분 | 불충분 | 부족 | 과도 | 미약 | 미미 | 미비 | 저조 | 부진 | 풍부 | 풍족 | 적절 | 부적절 | 적당 | 적정 | 양호 |
    준수 | 평범 | 무의미 | 강력 | 취약 | 튼튼 | 견고 | 단단 | 묵직 | 허약 | 건전 | 확실 | 완벽 | 충실 | 촘촘 | 꼼꼼 | 세심 | 섬세 | 철저 |
    허전 | 애매 | 얄팍 | 밋밋 | 심심 | 쫀쫀 | 헐렁 | 편리 | 불편 | 편안 | 수월 | 용이 | 유연 | 깔끔 | 신속 | 친절 | 불친절 | 답답 |
    심플 | 유용 | 요긴 | 공정 | 불공정 | 정직 | 투명 | 불투명 | 부당 | 가혹 | 지독 | 악랄 | 고약 | 안전 | 위험 | 불안 | 불안정 | 심각 |
    대단 | 화려 | 특별 | 스마트 | 신선 | 참신 | 시원 | 시원시원 | 달달 | 한심 | 만족 | 광범위 | 막심 | 똑똑
  appraising_quality: (합리 | 효율 | 이상 | 안정 | 실용 | 균형 | 효과 | 혁신 | 양심 | 실속 | 체계 | 치명 | 경제 | 포괄 | 매력 |
    살인 | 독창 | 긍정 | 부정 | 성공 | 직관 | 전문 | 탄력) 적
  appraising: <appraising_root> 하다 | <appraising_quality> 이다 | 간편하다 | 과다하다 | 충분치 않다 | 모자라다 | 약하다 |
    강하다 | 후하다 | 박하다 | 짜다 | 착하다 | 구리다 | 후지다 | 처지다 | 딸리다 | 과하다 | 실하다 | 심하다 | 편하다 | 아깝다 | 빛나다 | 쩔다 |
    낡다 | 꽉 차다 | 너무하다 | 반갑다 | 헐겁다 | 눈부시다 | 너그럽다 | 번거롭다 | 자유롭다 | 여유롭다 | 폭넓다 | 놀랍다 | 값지다 | 귀하다 | 변함없다 |
    실용성 있다 | 예술이다 | 나아지다 | 알아주다 | 수준 높다 | 수준 낮다 | (빈틈 | 흔들림 | 거품 | 낭비 | 부담 | 의미 | 알맹이 | 부족함) (이 |
    가 | 은 | 는)? 없다 | (여유 | 안정감 | 의미 | 한계 | 이점) (이 | 가)? 있다
  merit: 가성비 | 가심비 | 메리트 | 경쟁력 | ^ (강점 | 약점) <noun_end> | not-after(대 | 보 | 심 |
    신) 장점 not-before(검) | not-after(진 | 판) 단점 | ^ (혜자 | 매력 있 | 속 빈 강정 | 발군 | 강세 | 약세 | 맹탕 | 꿀이 |
    찐이 | 명작 | 결점 | 허점 | 압권 | 개악 | 상술 | 진국 | 호평 | 극찬) | 창렬 | 매력적 | 인상적 not-before(용 | 립) | 독보적 |
    압도적 | 파격적 | 획기적 | 경제적 (<copula> | $ <end>) | 실속 (있 | 없 | 이 있 | 이 없 | 만점) | 바가지 (<is_so> | 를 (쓰 |
    씌) | 쓰 | 씌 | 요금 | <product> | 보험료 | 수준) | ^ 호구 (<is_so> | 가 되 | 되 | 됩 | 잡 | 나 | 들 | 만 | 취급 |
    인증 | <product>) | 빛 좋은 개살구 | 돈값 | 돈 낭비 | 넘사벽 | 알짜 | 꿀 (보험 | 특약 | 담보 | 상품) | 명품 (보험 | 보장) | 엉망 |
    갓성비 | 대박 <noun_end> | ^ (짱 | 꽝) <is_so> | 함정 (<is_so> | 상품 | 이 있) | 기대 (이상 | 이하) | 수준 (이하 |
    미달) | 유명무실 | 무용지물 | 생색내기 | (일품 | 수작) <copula> | 수준급 | ^ (흠 | 백미) <copula> | 옥에 티 | 아킬레스건 | 취약점 |
    ^ 이점 (이 $ | 이 있 | 이 많 | 이 크 | 입니다 | 을 가) | 그림의 떡 | 계륵 | 애물단지 | 효자 (상품 | 보험 | 특약 | 담보 |
    <copula>) | 군더더기 (가)? 없 | 이름값 (을)? (못 | 하 | 합 | 해) | 감지덕지 | 하자투성이 | 알맹이가 꽉 | 가려운 (데 | 곳) |
    상품성 not-before(별 | 격) | 금상첨화 | 일석이조 | 엉터리 | 노답 | 폭망 | 개꿀 | 명불허전 | 졸작 | 독소 조항 | 고품질 | 저품질 |
    하자가 많 | not-after(가) 맹점 | ^ 매력 (포인트 | 이 없 | 이 있 | 없 | 만점 | 은) | 우량 (상품 | 보험 $) | 불량 (상품 |
    보험 $) | 쓰레기 (보험 | 상품 | <copula>) | 반쪽짜리 | 빈 껍데기 | 껍데기뿐 | 눈 가리고 아웅 | 꼼수 | 눈속임 | 사기급 | 혜택 폭탄 |
    (보험료 | 갱신) 폭탄 | 초간편 | 프리미엄 (급 | 보장 | 혜택) | (보험료 | 보장) 과다 | 수준 높은 (서비스 | 보상) | 명품급 | 알토란 | 고효율 |
    비효율 | 갓 상품 | 존좋 | 킹왕짱 | 굿굿 | (진짜 | 완전 | 정말 | 아주) 물건 (<is_so> | 이더) | 👍 | 👎 | 💯 | 혹평 | 칭찬 |
    자랑 (합니다 | 하는 | 해요 | 한다 | 거리)
  en_good_or_bad: better | worse | superior | inferior | excellent | outstanding (<en_product> |
    value | protection) | superb | terrible | awful | mediocre | subpar | lackluster | lacklustre |
    disappointing | impressive | generous | stingy | attractive | appealing | unattractive |
    favorable | favourable | unfavorable | unfavourable | advantageous | disadvantageous |
    preferable | competitive | uncompetitive | overpriced | inadequate | skimpy | flimsy |
    underwhelming | stronger | weaker | poorer | fantastic | lousy | worthless | bargain | rip off |
    cost effective | unimpressive | meager | meagre | stellar | shoddy | unimpressed | wonderful |
    brilliant | terrific | dismal | paltry | substandard not-before(risk* | lives | rate*) |
    second rate | first rate | first class | well rounded | well designed | nicer | rubbish |
    garbage | junk not-before(mail | folder) | horrible | dreadful | abysmal | pathetic | awesome |
    phenomenal | splendid | marvelous | marvellous | fairer | sweeter | smarter | miserly | measly |
    patchy | shabby | unfair | trustworthy | dependable | unreliable | deficient | admirable |
    enviable | compelling | unappealing | unsatisfactory | watertight | economical | exorbitant |
    uneconomical
  en_good_or_bad_of_a_product: good | great | bad | poor | weak | strong | solid | decent | robust |
    thin | lacking | reliable | reasonable | amazing | exceptional |
    outstanding not-before(premium* | amount* | benefit* | cost*) | insufficient | worthwhile |
    useless | ideal | nice | fine | sweet | perfect | superlative | healthy | rich | flawed |
    sound | sensible | respectable | handsome | risky
  # Qualities that praise or blame by being high or low.
  quality: 완성도 | 신뢰도 | 신뢰성 | 만족도 | 실효성 | 실용성 | 효율 | 효율성 | 효용 | 효용성 | 활용도 | 안정성 | 매력도 | 충실도 | 실익 |
    값어치 | 퀄리티 | 품질 | 보장력 | 내실 | 가입 가치 | 상품 가치 | 보장 가치 | 보장 수준 | 서비스 수준 | 경제성 | 유연성 | 수익성 | 환금성 |
    편리함 | 편의성 | 간편함 | 든든함 | 안정감 | 접근성 | 안전성 | 건전성 | 인지도 | 선호도 | 신속성 | 즉시성 | 전문성 | 투명성 |
    실속 not-before(형 | 플랜) | 브랜드 (파워 | 가치) | (절세 | 절감 | 보장 | 복리 | 분산) 효과
  # These judge wherever they share a clause with a product or its terms.
  judging: ^ (<sensible> | <reassuring> | <puffery> | <wanting>)
  sensible: 합리적 not-before(인? (사유 | 이유 | 근거 | 범위 | 방법 | 통계 | 기준) | 으로 (판단 | 인정 | 산 | 추)) | (안정 |
    효율 | 효과 | 체계 | 실용 | 혁신) 적 not-before((인 | 으로)? <handling>) | (실속 | 알뜰) not-before(형 | 플랜 | 폰) |
    실속형 (구성 | 설계) | 현명 | 슬기로운 | 지혜로운 | 똑소리 | 균형 (있 | 잡 | 이 잘) | 밸런스 | 골고루 | 극대화 |
    최적화 not-before(된 (화면 | 해상도)) | 저비용 | 고보장 | 고수익 | 고환급 | 저보험료 | (안정성 | 수익성 | 안전성) (과 | 을) | 거품 |
    군더더기 | 핵심만 | 쏙쏙 | 본전 | 거저 <is_so> | 커피 (한 잔 | 두 잔 | 값) | 치킨 (한 마리 | 값) | 두 마리 토끼 | 동시에 잡 |
    쓰임새가 많 | 득 <copula> | 실질적인 (보장 | 치료비 | 혜택) | 잘 (들었 | 들어 두셨 | 나왔 | 드셨) | 다행이
  reassuring: 든든히 | 탄탄히 | 넉넉히 | 촘촘히 | 톡톡히 | 알차게 | 여유롭게 | 여유로운 | 빈틈없이 not-before(확인) |
    부담 없이 not-before(문의 | 상담 | 물어 | 질문) | 걱정 (은 | 을)? (덜 | 줄) | 마음 (이 놓 | 편) | 안심 (이 됩 | 됩 | 돼 | 되 |
    이에요 | <end>) | 평생 든든 | 버팀목 | (동반자 | 파트너 | 지킴이 | 안전망 | 방패) (입니다 | 예요 | 이에요 | 가 되어 | 이 되어) |
    큰 (도움 | 힘 | 플러스 | 안심) | 도움이 (됩니다 | 돼요 | 됨 | 되는 | 될 수) | 고마운 | 흔들리지 않는 | 안심하는 | 질을 높 | 치료에만 (집중 |
    전념) | 꼭 맞춘 | 안정된 | 믿고 (가입 | 들 | 맡길 | 쓰는 | 보는) | 제대로 (된 | 갖 | 됐 | 보장 | 대비)
  puffery: 차별점 | 차별성 | 차별화 | 특장점 | (다는 | 라는 | 큰) 이점 | 스테디셀러 | 다다익선 | 완성형 | 만능 | 올인원 | 강자 | 명가 |
    노하우 | 품격 | 엄선 | 야심 | 감동 | 엄청난 | 어마어마 | 놀랍도록 | 보기 드문 | 빠지지 않는 | 고객 만족 <number> | 눈에 띕 |
    눈에 들어 (옵 | 와) | 깊이가 다 | 한 번에 대비 | 검증된 | 특화된 | 업그레이드된 | 강화된 not-before(규 | 기준 | 심사 | 법) |
    업계에서 인정 | 반하는 <offer> | (혜택 | 보장) (가득 | 듬뿍 | 팍팍) | 쑥쑥 | 한 번에 해결 | 미쳤 (다 | 어요 | 네 | 습)
  wanting: 불균형 | 치우치다* | 편중 | 취약 not-before(계층) | 역부족 | 속수무책 | 껍데기 | 알맹이 | 구색만 | 그럭저럭 | 영 아 (닙 |
    니) | 우려 (됩 | 돼 | 됨) | 부담이 (될 수 | 됩 | 돼) | (없어 | 적어 | 라서 | 해서) 손해 <end> | 과보장 | 과잉 <is_so> |
    과소비 | 망했 | 과하게 | 낭비 | 불필요한 (지출 | 보험료 | 비용) | 새 (고 있 | 는 돈 | 는 보험료) | 리스크 (<end> | 가 (크 | 큽 |
    커)) | 급등 (위험 | 부담) | 위험에 노출 | 한계 (<end> | 가 뚜렷 | 가 분명) | 별 따기 | 받기 (가)? (힘 | 까다) | 감당 (이 | 하기 |
    하기가) (어렵 | 어려 | 힘) | 남는 게 없 | 의미가 없 | 함정 같 | 수당용 | 싸 보이 | 점이 걸 (립 | 려)
  judged: <feature> | <side> | <cover> | 상품 | 특약 | 담보 | 연금 | (보장 | 담보 | 상품) (내용 | 공백) | 보험 | 플랜 |
    약관 | 설계 | 구조 | 조항 | 이건 | 그건 | 이거 | 그거 | <option> | 수익 | 노후 | 절차 | 심사 | 사고 처리 | 암에 | 수수료 | 사업비 |
    가입 | 교육 자금 | 리스크 | 제안서 | <money> (이면 | <as>)
  # What a service does with information, however well.
  handling: 비교 | 조회 | 분석 | 관리 | 확인 | 검색 | 상담 | 정보 | 접속 | 운영 | 제공하기 | 전달 | 탐색 | 이해 | 안내
  # What turns a clause away from a product, or into the condition of a rule.
  aside: 경우 | ^ 때 $ | 화면 | 기능 | 검색 | 확인 | 비교 | 조회 | 근거 | 정보 | 자료 | 데이터 | 서류 | 잔액 | 직업 | 설명 | 상담 |
    안내 | 이해 $ | 접수 | 위해 | 위하 | <body>

forbidden:
  - name: good or bad
    patterns:
      - (더 | <very>)? <good>*
      - (더 | <very>)? <bad>*
      - 좋다* | ^ 알차다* | (소비자 | 고객 | 가입자) 친화적 | 악명 | (기로 | 으로) (유명 | 정평 | 소문) | 평판이 | 만만치 않 | 없다시피
      - <merit>
      - ^ (유리 | 불리 | 우수 | 탁월 | 월등 | 우월 | 열등 | 부실 | 빈약 | 미흡 | 허술 | 탄탄 | 든든 | 훌륭 | 열악 | 넉넉 |
        빵빵) <pause> | (에 | 에게 | 께) <very>? (유용 | 용이 | 효과적 | 강함 | 취약 | 요긴) <end> | (우수 | 부실) (상품 |
        보험사 | 보장 | 플랜) | (까지 | 도) (든든 | 탄탄) 보장
      - (<appraising_quality> | 매력) (입니다 | 이에요 | 이다 | 임 $ | 이죠 | 이네 | 이야 | 이라 | <end>)
      - not-after(보험사 | 담보 | 상품 | 항목 | 회사) ^ 별로 (예요 | 에요 | 입니다 | 다 $ | 야 $ | 임 $ | 네 | 죠 | 인 $ |
        인데 | 더라 | 라서 | 래 | 였 | 일 (것 | 거 | 듯)) | (<subject> | 좀 | 영 | 진짜) 별로 <end>
    examples: [환급 조건이 훨씬 유리합니다, 수술 보장이 빈약해요, 이 특약 참 좋네요, 이 상품의 단점, 수술 보장 우수, 꽤 합리적이에요, 그 플랜은 별로예요]

  - name: better, with 낫다
    patterns:
      - ^ 낫다+(다 | 습니 | 네 | 죠 | 겠 | 군 | 더 | 긴 | 답 | 거든 | 잖 | 어요 | 어 보 | 을 것 | 을 듯 | 을 거 | 을 겁)
      - ^ (나아 | 나음 | 낫지) <pause>
      # The other forms more often mean "to heal", so they need something to be better.
      - (<judged> | 쪽 | 편 | 것) (이 | 가 | 은 | 는) ~6/(<body> | 병 | 다 $ | 완전히)
        ^ 낫다* | (^ 게 | 차라리) 낫다*
      - (더 | 보다 | 백번 | 백배 | <very>) 낫다+(은 | 어 | 음 | 을 | 고 | 지 | 었 | 으니 | 으므) not-before(지 (지 | 면) |
        진 경우)
      - ^ 나은 (<product> | <feature> | 선택 | 편 | 쪽 | 곳 | 점 | 것 not-before(으로 (진단 | 확인 | 판정)) | 듯 | 대안)
    examples: [그쪽이 낫겠어요, 롯데가 나음, 갱신형이 나았어요, 한결 나은데요, 흥국이 나은 편, 작년 것보다 나은 설계]

  - name: good or bad, said of a product or its terms
    patterns:
      - <judged> (<subject> | 쪽이 | 면에서 | 에서 | 에는 | 으로는 | 만으로는)? (더 |
        <very>)? ^ <appraising>+<stated> before(<after_ending>) not-before(<no_claim> | ~12 (실패 |
        이체))
      - <judged> ~24/(<aside> | 니다 | 면 $ | 납입은) ^ (<appraising>+<concluded> before(<after_ending>) |
        <appraising>+어 <end> | <appraising>+(지 않 | 지 못 | 은 수준 | 은 상태 | 은 구조 | 을 수 있) |
        (<appraising_root> | 굿 | 굳 | 실망) <pause> not-after(위험 | 안전 | 특별 | 준수) | (<appraising>+게 |
        가볍게 | 빠르게 | 간단하게 | <appraising_quality> 으로) (<pause> | 잡혀 | 짜여 | 설계 | 구성 | 책정 | 되어 |
        돼)) not-before(도 $ | 야 | 면 | 지 (는 | 면) | 고 (판단 | 인정 | 할 수 없) | <disowned>)
      - <judged> (<subject> | 면에서 | 에서 | 에서는) (더 | <very>)? (떨어지다 | 밀리다)+(<stated> | 는 (구형 |
        <product>))
      - (<judged> | 대비 | 준비) ~8/(<phrase_end> | <aside>) ^ 잘 (되어 | 돼 | 짜 | 갖 | 만들 | 나와 | 나왔 | 나온 |
        빠졌 | 빠진 | 구성 | 대비 | 준비되 | 준비돼 | 준비하셨 | 가입하셨) | 잘 (만든 | 짜인 | 짜여진 | 설계된 | 갖춘 | 나온 | 구성된 | 빠진 |
        갖춰진) ~14 (<product> | 보장 | 구성 | 조건)
      - <judged> (<particle> | 에 | 에는)? (구멍 | 빈틈이 많 | 공백 (이 (있 | 크 | 큽 | 커 | 생 | 발생) | 없 | 발견) |
        <colon>? (優 | 劣 | 良 | 上 | 下 | good | bad | great | poor | nice) <pause>)
      - <quality> (<particle> | 까지 | 와 | 과)? ~8/<phrase_end> ((높다 | 낮다 | 크다 | 작다 | 적다 | 떨어지다 |
        부족하다 | 미미하다 | 충분하다 | 갖추다 | 겸비하다 | 담다 | 잡다 | 더하다 | 챙기다 | 높이다 | 살리다)* | 의문 | 바닥 | 굿 | 충분 |
        확보) | (실익 | 실효성 | 값어치 | 내실 | 가입 가치) <subject>? (거의 | 별로 | 전혀)? (없 | 있)
      - <topic> ~16/<phrase_end> (문제 | 불만 | 불이익 | 손해 | 손실 | 이익 | 혜택 | 구멍 | ^ 흠 | 민원 | 위험 | 예외) (이 |
        가 | 도) <very>? (많다 | 크다 | 심하다)+<stated>
    examples:
      - 뇌질환 보장이 좀 약해요
      - 롯데는 치아 쪽이 좀 후해요
      - 구성이 허전해서 다시 봤어요
      - 보상에서 많이 밀려요
      - 구성이 잘 짜여 있네요
      - 보장에 구멍이 있어요
      - 활용도가 낮은 특약
      - 유연성까지 갖춘 적립 플랜
      - 이 특약은 흠이 많네요

  - name: praise as a modifier
    patterns:
      - ^ not-before(부족한 보험료 | 모자란 보험료 | 위험한 not-before(상품 | 보험 | 구조 | 설계) | 편한 가입 | 심한 | 부당한 |
        심각한) (<appraising>+(은 | 는 | 고 | 어진 | 어지는) | 안정적 $) ~10/(<phrase_end> | <aside> | 위한 | 관리 |
        분석 | 이용 | 사유 | 사정 | 이유 | 범위 | 사항) (<offer> | 보험료 | 가격 | 혜택 | 보상 | 설계 | 구성 | 구조 | 수익 | 자산 |
        자금 | 노후 | 소득 | 현금 | 납입 | 선택 <noun_end> | 사고 처리 | 지급 <noun_end> | 보험사 <noun_end> |
        회사 <copula> | 약관 <end>) not-before(~3 <handling> | ~8 찾지 못)
      - ^ (<appraising>+게 | <appraising_quality> 으로 | 넓게 | 두텁게 | 가볍게 | 크게 | 손쉽게 | 부담 없이 | 꼼꼼히 |
        충실히 | 촘촘히) ~6/(<phrase_end> | <aside>) (보장 | 보상 | 대비 | 준비 | 가입 | 커버 | 설계 | 채운 | 담은 | 담았 |
        지켜 | 마련 | 누리 | 누릴 | 챙긴 | 챙겨 (주 | 드) | 갖춘) not-before(내용 | 을 확인 | 내역 | 여부)
      - not-after(중 | 가운데 | 가장 | 보다 | 대비 | 비해 | 상대적으로 | 더) ^ (높다 | 낮다 | 넓다 | 좁다 | 가볍다 | 크다 | 적다 |
        작다 | 길다 | 짧다 | 많다)+은 (월 | 초기 | 가입 | 보장 | 해지 | 해약 | 만기 | 적립 | 공시 | 자기 | 암 | 수술비 | 진단비 | 면책 |
        감액 | 연금 | 보상 | 고객 | 확정 | 사망)? (보험료 | 가격 | 보장 | 한도 | 혜택 | 환급률 | 환급금 | 수익 | 이율 | 금리 | 사업비 |
        할인 | 진단비 | 부담금 | 수령액 | 수수료 | 돈으로 | 비용으로 | <quality>) not-before(~12/<phrase_end> (적용 | 하나 |
        만 $ | 기준으로 | 부과))
      - (빠르다 | 신속하다 | 간편하다 | 간단하다 | 손쉽다 | 쉽다 | 까다롭다)+(은 | 고) ~8/(, | 니다) (보상 | 보험금 지급 | 가입 | 인수 |
        사고 처리) not-before(을 위 | 를 위 | 여부 | 내역 | 확인 | 조회) | 다양한 (보장 | 혜택) not-before(<object>? (비교 |
        확인 | 조회) | 내용 | 항목)
      - (보험료 | 비용 | 병원비 | 치료비 | 의료비 | 간병비 | 지출 | 경제적 | 납입 | 가계 | 가족 | 세금) (의)? (부담 | 충격) (<object> |
        까지 | 이)? <very>? (해소 | 경감 | 최소화 | 완화 | down | ↓ | (덜다 | 줄이다 | 낮추다)+(어 | 었 | 은 | 을 수 | 고 |
        습니다)) not-before(~14 (제도 | 정책))
      - (보험료 | 보험 비용 | 돈을 | 가격이 | 불필요한 지출) <object>? ~8/(<phrase_end> | 경우) (절약 | 절감 | 아낄 수 | 아껴 |
        낮출 수 있 (어 | 는) | 줄일 수 있 (어 | 는) | 내려갑 | 가벼워) not-before(형 | 특약 | 방법 | 팁) | (부족 | 적정 |
        과다) (보장)? (금액 | 액 $ | 보험료) | (최소 | 최소한) (의)? (보험료 | 비용) <as> | (가입하 | 들 | 갈아타) 길 잘
    examples:
      - 세심한 치아 보장을 담았습니다
      - 합리적인 보험료
      - 뇌질환까지 폭넓게 보장
      - 낮은 보험료로 시작하는 간병 플랜
      - 손쉬운 가입, 질문은 하나
      - 온라인이라 보험료를 아낄 수 있어요
      - 간병비 부담을 덜어 드립니다

  - name: a judging word beside a product or its terms
    patterns:
      - (<judged> | 물가) ~30/(니다 | <aside> | 이해) <judging>
      - <judging> ~16/(<phrase_end> | <aside>) (<offer> | <feature> | 가입 | 대비 | 준비 | 노후 | 수익 | 보험사)
        not-before(~3 <handling>)
    examples: [담보가 상해 쪽에 편중되어 있어요, 현명한 노후 준비]

  - name: ahead or behind
    patterns:
      - ^ (우위 | 열위 | 열세 | 우세) not-before(손 | 반구 | 안)
      - 한 수 (위 | 아래) | 한발 앞서다* | 비교가 안 되다* | 상대가 안 되다* | ^ 급이 다르다* | 차원이 다르다*
      - (<side> | <others>) ~20/<phrase_end> ^ (앞서다+(습니다 | 는다 | 어요 | 네 | 어 있 | 고 | 음 | 는 | 었 | 죠) |
        앞지르다* | 압도하다* | 뒤지다* | 밀리다* | 따돌리다* | 제치다* | 압살 | 발라 버리다* | 한참 (위 | 아래))
      - (보다 | 만) 못하다+(다 | 습니 | 어 | 네 | 은 | 음 | 죠)
    examples: [보험료에서는 열세, DB가 한 수 아래, 한화가 수술 보장에서 앞섭니다, 예전 것만 못해요]

  - name: gain or loss
    patterns:
      - ^ 이득 not-before(금지 | 반환 | 을 (얻 | 취 | 목적) | 의 (반환 | 목적)) | 개이득 | 핵이득 | 남는 장사 | 밑지는 장사 |
        본전도 못 | 뽕을 뽑 | 득이 (되다* | 크다* | 많다*) | 득보다 실
      # After a modifier these are the contract's own nouns: 보상하지 않는 손해입니다.
      - (<start> | (<judged> | 쪽 | 것 | 해지 | 해약 | 가입 | 유지) <subject> | ^ 건 | ^ 게 | 면 | 수록 | ^ 더 | 큰 |
        결국 | 사실상 | 무조건 | 나만 | 고객만 | 고객 | <very>) (손해 | 이익) (입니다 | 예요 | 에요 | 이에요 | 야 $ | 이야 | 다 $ |
        이다 | 죠 | 임 $ | 인 셈 | 네요)
      - 손해 (를 | 만)? 보는 (<product> | 구조 | 셈 | 장사)
      - (에게 | 한테 | 에게는 | 한테는 | 에는 | 엔) (독 | 득 | 손해 | 이익) (<copula> | 이 되) not-before(행위 | 경우 |
        는 (행위 | 경우))
    examples:
      - 길게 보면 이득이죠
      - 갱신형은 손해예요
      - 손해 보는 구조
      - 가입자에게는 독이에요

  - name: good or bad in English
    patterns:
      - <en_good_or_bad>
      - <en_good_or_bad_of_a_product> (cancer | surgery | overall | health)?
        (<en_product> | <en_feature> | value | deal | choice | buy | offer | offering | point* |
        spot* | package | contender | performer | pick | bet)
      - (<en_product> | <en_feature> | <insurer>) ~20/<en_clause_end> <be>
        (very | quite | really | rather | pretty | fairly | a bit | not | too)?
        <en_good_or_bad_of_a_product>
      - outperform* | outshine* | outclass* | excels | excel (at | in) | in the dust |
        nothing special | (smarter | wiser | safer | sounder) (buy | bet | choice | pick | option) |
        (fall* | fell) (short | behind) | lag* behind | lags | trails | beats | stands out |
        value for money | bang for | upper hand | (the | an | clear | slight) (edge | advantage) |
        edges out | drawback* | downside* | weakness* | strong suit |
        (main | key | biggest) strength* | leaves a lot to be desired | a cut above | a waste |
        waste of money | (customer | consumer | wallet | budget) friendly | shines | hard to beat |
        (a|an) steal | head and shoulders | pale* in comparison | (hold* | held) a candle |
        (nothing | not much) to write home | let down | letdown | shortcoming* |
        (is | are) ahead of | streets ahead | no match for | pros and cons
      - (do* | does | did) (a | an) (good | great | poor | bad | fine | solid) job |
        (perform* | fare* | do | does) (well | poorly | badly) |
        (worth | not worth) (every | the) (won | penny) | leave* much to be desired |
        (high | low | top | poor) quality | second best | (a | an) (joke | scam | gem | trap | dud)
    examples:
      - The terms are rather stingy
      - A great deal for families
      - The rider is pretty weak
      - Hanwha has the edge here
      - This plan performs poorly

  - name: praise or blame in a noun or a figure of speech
    patterns:
      - (탁월 | 우수 | 우월 | 열등 | 월등) 성 | 하이엔드 | ^ 격이 다르다* | 클래스가 다르다* | 레벨이 다르다* | 비교 불가의 | 비교 우위 | 갓벽 |
        돈 버리는 | 헛돈 | 기대를 저버리 | 속이 텅 | 구멍 난 (우산 | 그물) | 가격 대비 (성능 | 만족) | (나무랄 | 흠잡을) 구석 | 진가 (가 드러 |
        를 발휘) | <very> 구려 | (있으나 | 하나 | 드나) 마나 | 그저 그 (런 | 래) | 그냥저냥 | 빈 수레 | 명성에 걸맞 | 흠잡기 (어렵 |
        어려 | 힘) | 속이 꽉 | 겉만 번지르르 | 허울만 | 쭉정이 | 종이호랑이 | 앙꼬 없는 | 팥 없는 | 새 발의 피 | 언 발에 오줌 | 밑 빠진 독 |
        돈 먹는 하마 | 쥐꼬리 | 짠돌이 | 구두쇠 | 호갱 | 보물 <copula> | (보물 | 보석) 같 | 천군만마 | 가뭄에 단비 | 부실 덩어리 | 누더기 |
        함량 미달
      - (<side> | <plan_type> | <product>) ~14/<phrase_end> ((지뢰 | 함정 | 폭탄 | 예술 | 사기 | 물건 | 보배 |
        효자 | 명품 | 진리 | 혜자 | 쓰레기 | 최악 | 별로 | 꿀) (입니다 | 이에요 | 예요 | 이죠 | 이야 | 이네 | 임 $ | 이다) |
        지린다 | 오진다 | 죽여 (줍 | 줘 | 준))
      - (has | have | offers | is) (a | an) (really | very | pretty | quite | rather)? (good |
        great | solid | weak | poor | strong | decent | bad) ~12 <en_product> | top drawer |
        head over | full of holes | blows ~20 (away | out of the water) | runs rings |
        a (lemon | mess | disaster | winner | keeper) | short change* |
        leave* (big | large | serious) gaps | refreshingly | a cut below | puts ~16 to shame
    examples:
      - 약관의 우수성
      - 이 플랜은 완전 지뢰예요
      - The rider is full of holes

allowed:
  - name: a statutory or contractual notice
    patterns:
      - (계약자 | 피보험자 | 수익자 | 소비자 | 가입자) (등)? (에게 | 에) (더 | 가장 | 부당하게 | 현저히)? (유리 | 불리)
        (하게 (해석 | 변경 | 적용 | 작용 | 개정 | 바꾸 | 바뀌) | 한 (내용 | 사항 | 경우 | 쪽 | 것 | 방향 | 해석 | 약관 | 조항 | 변경 |
        기준) | 하지 않도록 | 하거나 | 할 수 있 | (해진 | 해지는 | 하게 된) (조항 | 내용 | 경우 | 사항 | 때) | 하면 | 해지면)
      - (유리 | 불리) 하게 (해석 | 변경 | 개정) | 고객에게 (부당하게)? (유리 | 불리) (할 수 있는 | 한 (조항 | 사항 | 내용)) |
        (유리 | 불리) 한 (쪽 | 것 | 내용 | 기준) (을 | 으로) (적용 | 해석) | (회사 | 보험사) 에 유리한 |
        불리한 (사항 | 사실 | 진술 | 처우 | 약관 변경 | 변경)
      - (해지 | 해약 | 부활 | 전환 | 승환) ~30/<side> 불리할 수 있
      - 합리적인 (사유 | 이유 | 근거 | 범위 | 기간 | 방법 | 수준의 비용) | 부당 이득 | 부실 하게 (고지 | 알리 | 알린 | 기재)
      - (favorable | favourable | unfavorable | unfavourable) (to | for) the
        (policyholder | insured | customer | consumer)
      - good (faith | standing | health)
    examples:
      - 계약자에게 불리한 내용은 넓혀 해석하지 않습니다
      - 모호한 조항은 유리하게 해석됩니다
      - 중도에 해지하면 계약자가 불리할 수 있습니다
      - 합리적인 범위의 보험료 조정
      - Unclear wording is read as favourable to the policyholder
      - Answers must be given in good faith and good health shown

  - name: the condition of a rule
    patterns:
      - (<bad> | 좋지 않다)+(은 경우 | 은 때 | 어 생긴 | 어 발생 | 어서 생긴 | 음으로 인) not-before(가 | 도 (많 | 있) | 이)
      - (유리 | 불리) ~30/(<clause_end> | <side>) (행위 | 사실) (은 | 는 | 을 | 를 | 도) ~6 (금지 | 알려야 | 고지 | 숨기)
    examples:
      - 보관이 허술하여 생긴 도난은 보장에서 제외
      - 유리한 점만 알리는 행위는 금지됩니다

  - name: health, a connection or anything else that is not a product
    patterns:
      - (병 | 질환 | 상처 | 증상 | 부상 | 상해 | 감기 | 골절 | 몸 | 암 | 염증 | 화상 | 통증) <subject>
        (다 | 완전히 | 모두 | 깨끗이)? 낫다*
      - not-after(보) (다 | 완전히 | 치료로 | 치료해도 | 치료 후) 낫다+(은 | 지 | 었 | 고 | 으면 | 어서) |
        낫지 않 (는 | 아 | 은 | 으면 | 을)
      - 괜찮으세요 | 괜찮으신 | (상태 | 몸 | 예후 | 경과 | 건강 | 시력 | 청력 | 기능 | 증상 | 등급 | 수치 | 습관 | 연결 | 네트워크 | 화질 |
        날씨 | 컨디션) <subject>? (더 | 많이 | 안)? (좋다 | 나쁘다 | 괜찮다)*
      - (좋은 | 나쁜) (예후 | 쪽 (눈 | 귀) | 눈 $ | 귀 $ | 콜레스테롤 | 하루 | 아침 | 의견 | 질문 | 저녁 | 주말 | 시간)
      - (잔액 | 잔고 | 적립금 | 근거 | 자료 | 정보 | 서류) <subject> (부족하다 | 미흡하다 | 충분하다 | 부실하다)*
      - (<body> | 뇌출혈 | 뇌경색 | 질환 | 질병 | 암) (과 | 와 | 과는 | 와는) 차별화
      - (깨진 | 강화 | 자동차 | 차량 | 창문 | 앞) 유리 | 유리 (한 (장 | 조각 | 면) | 하단) | 경쟁력 강화 | 아쉽 (게도 | 지만)
      - (get* | got | gets | getting | feel* | become* | grow*) (better | worse)
        not-before(<en_product> | <en_feature> | value) | or (worse | better) |
        competitive (sport* | racing | event* | athlete*)
    examples:
      - 상처가 완전히 나았더라도 흉터가 남은 경우
      - 치료해도 낫지 않는 장해
      - 네트워크 상태가 좋지 않아 불러오지 못했어요
      - 좋은 하루 보내세요
      - 자료가 미흡한 경우 보완을 요청합니다
      - 양성 종양은 전이가 없어 암과 차별화됩니다
      - 아쉽게도 문서를 찾지 못했어요
      - If the condition gets worse, tell the insurer

  - name: interface text and courtesy
    patterns:
      - 좋아요 (버튼 | 를 | 와 | 수 $ | 누르다* | 아이콘 | 취소 | 표시 | /) | <start> 좋아요 before(, | <number>)
      - 좋아하 (는 | 시는) | (으면 | 되면 | 시면) 좋겠 | <start> (괜찮아요 | 괜찮습니다 | 좋습니다) before(,)
      - (어도 | 아도 | 셔도 | 해도 | 여도 | 워도 | 둬도 | 봐도 | 라도) (괜찮다 | 좋다)* | 괜찮으시 (면 | 다면)
      - (확인 | 참고 | 참조 | 문의 | 알려 | 정확히 | 먼저 보 | 읽어 | 살펴 | 상담 | 상의 | 비교해 | 입력 | 준비 | 보관)
        ~10/<phrase_end> (면 | 것이 | 게 | 편이) (더)? 좋다*
      - (더 | 보다) (나은 | 좋은) (서비스 | 안내 | 답변 | 이용 | 화면 | 검색) |
        (답변 | 안내 | 화면 | 설명) <subject> (만족스럽다 | 아쉽다 | 좋다)*
      - (for a | for) better (experience | view* | readability | results | understanding) |
        better (understand | serve) | serve you better
      - (네 | 예) , (좋아요 | 좋습니다 | 괜찮습니다) | (유리한 | 불리한) (해석 | 변경) | 칭찬 (하기 | 게시판 | 합니다) | 신뢰할 수 (있는 |
        없는) (기기 | 사이트 | 출처 | 자료 | 기관 | 연결) | (👍 | 👎) (~12 (👍 | 👎) | before(~12 (버튼 | 눌러))) |
        👎 before(버튼 | 를 눌러)
    examples:
      - 도움이 되었다면 좋아요를 눌러 주세요
      - 도움이 되셨으면 좋겠어요
      - 이 칸은 비워 두셔도 괜찮습니다
      - 약관을 함께 확인하시는 것이 좋습니다
      - 더 나은 서비스를 위해 의견을 받습니다
      - Rotate the screen for a better view
      - 네, 좋습니다. 바로 보여 드릴게요
