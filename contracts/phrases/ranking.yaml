# Superlatives, league positions and ordering by merit or price.
alternative: List the insurers in a neutral order with their values, as in '가나다순으로 표시합니다'.

words:
  most: 가장 | ^ 제일 | ^ 젤 $ | 그중 가장
  field: 업계 | 국내 | 시장 | 세계 | 역대 | 대한민국 | 전국 | 동급 | 손보사 중 | 보험사 중 | 업권
  merit_adjective: <big_or_small> | <good> | <bad> | 좋다 | 낫다 | 알차다 | 후하다 | 강력하다 | 적합하다 | 알맞다 |
    확실하다 | 안전하다 | 유명하다 | 충실하다 | 앞서다 | 부족하다 | 인기 있다 | 사랑받다 | 사랑하다 | 착하다 | 짜다 | 박하다 | 약하다 | 안정적이다 |
    완벽하다 | 깔끔하다 | 친절하다 | 튼튼하다 | 강하다 | 신뢰하다 | 신뢰받다 | 주목받다 | 팔리다 | 핫하다 | 무난하다 | 잘 팔리다 | 잘나가다 | 선호하다 |
    손쉽다 | 간소하다 | 편하다 | 편리하다 | 만족하다 | 선택하다
  ordinal: 첫 | 두 | 세 | 네 | 다섯 | 둘 | 셋 | <number>
  en_most: cheapest | priciest | highest | lowest | largest | biggest | smallest | greatest |
    longest | shortest | widest | broadest | narrowest | fastest | quickest | strongest | weakest |
    richest | fewest | finest | safest | easiest | strictest | poorest |
    (most | least) (affordable | expensive | comprehensive | generous | popular | competitive |
    extensive | trusted | reliable | favorable | favourable | attractive | valuable | complete |
    cost effective | flexible | restrictive | economical | costly | chosen | suitable)
  extreme: 최고 | 최대 | 최저 | 최소 | 최다 | 최장 | 최단
  # What follows an extreme when it is a limit in the contract.
  bound: <number> | (가입 | 보장 | 지급 | 입원 | 납입 | 보증)? (나이 | 연령 | 한도 | 일수 | 횟수 | 이율) | 가입 금액 |
    (보장 | 납입) 기간
  no_merit: 흔 | 기본 | 일반적 | 대표적 | 보편적 | 궁금 | 헷갈 | 유사 | 비슷 | 관련 | 근접 | 자주
  time_or_place: 최근 | 최신 | 먼저 | 나중 | 처음 | 마지막 | 가까운 | 오래된 | 이른 | 앞 | 뒤 | 위 | 아래 | 바깥 | 안쪽 | 왼쪽 |
    오른쪽 | 상단 | 하단 | 끝 | 자리 | 중한 | 심한

forbidden:
  - name: a superlative
    patterns:
      - <most> (<merit_adjective>* | 센 $ | 세요 | 셉니다 | <big_or_small_adverb> | 저렴 | 유리 | 우수 | 인기 |
        가성비 | 합리적 | 경제적 | 효율적 | 매력적 | 경쟁력 | 실속 | 이득 | 우위 | 별로 | 잘 $)
      - <most> not-before(<time_or_place> | 의 | 이 $ | 은 $ | 을 $ | 으로) ~10/<phrase_end> ^
        <merit_adjective>*
      - (<subject> | 게) 제일 <is_so>
      - not-after(대 | 외벌이 | 의 | 한) <most> not-before(<time_or_place> | <no_merit> | <particle> $ |
        으로 | 에게 | 이라) ~12/<phrase_end> (은 | 는 | 한 | 인 | 된 | 운) (<offer> | 보험사 | 회사 |
        곳 $) not-before(~2 (용어 | 질문))
      - (<number> (만 | 천)? (명 | 건) | <number> 명 중 <number> 명) (이 | 의)? (선택한 | 가입한 <offer> | 돌파) |
        누적 (판매 | 가입) ~10 (돌파 | 만 건) | 오직 ~10/<phrase_end> (에서만 | 만의) | 어디에도 없 (던 | 는) | (최대 |
        최고) 규모 | 국민 <plan_type> not-after(건강보험 | 연금보험) | 단독 (특약 | 보장 | 혜택) <end>
      - 최강 | 최상급 not-before(병실 | 병원 | 종합 병원) | 최상위 | 최하위 | 최악 not-before(의 경우) | 최우수 |
        최적 not-before(화 | 교정) | 최저가 not-before(입) | 최고가 not-before(입) | 최고급 | 최정상 | 으뜸 <noun_end> |
        끝판왕 | ^ (원탑 | 원톱 | 단연 | 일인자 | 왕좌 | 지존) | 탑급 | 톱급 | 탑티어 | 톱티어 | 1티어 | 역대급 | 베스트 (<noun_end> |
        셀러 | <number> | 초이스 | 픽) | 워스트 | 넘버원 | 꼴찌 | 꼴등 | ^ 일등 not-before(급) <noun_end> | 유일무이 |
        타의 추종 | 독보적 | 둘째가라면 | 따라올 (곳 | 데 | 상품 | 보험 | 회사) | 따라갈 (곳 | 데) | 첫손 | 최고봉 | 최상단에 오르 | 톱클래스 |
        탑클래스 | 1인자 | 맨 꼴 | 바닥권 | 최약 | (세 | 다섯 | 열) 손가락 (안 | 에 (듭 | 들 | 꼽)) | 독보 | 최정예 | 넘버 투 |
        군계일학 | 꼬래비 | 갑 오브 갑 | 首位 | 절대 강자 | 신기록 | 연속 (정상 | 수상 | 대상) | 브랜드 대상 | 맨 (앞 | 뒤) 자리 | (맨 |
        제일 | 가장) (위 | 아래 | 밑 | 꼭대기) (<copula> | 를 차지) | 정상 (을 차지 | 에 올 | 에 섰 | 을 지키 | 자리 | 의 자리 |
        급 not-before(여)) | 수위 (를 | 권) | 말석 | ^ (톱 | 탑) <is_so> | 따를 (자 | 곳 | 데) | 비할 (데 | 바) |
        둘도 없 | 전무후무 | 최애 | 손꼽히 | 손에 꼽
      - (최고 | 최상 | 최선 | 최저 | 최다 | 최장 | 최단) (의 not-before(노력 | 통지 | 효력 | 방법 | 기간) | 수준 | <is_so> |
        로 $ | 를 자랑 | 라 (고 | 더 | 는 | 던) not-before(~10 (통지 | 독촉)))
      - (최고 | 최저 | 최다) (보험료 | 가격 | 혜택 | 보험 $ | 상품 | 인기 | 판매 | 상담 | 가입자 | 가성비 | 조건 | 암보험 |
        보장 $ not-before(한도 | 금액 | 기간 | 나이 | 연령 | <number>) | 담보)
      - <field> (에서)? (최고 | 최대 | 최저 | 최초 | 최다 | 최장 | 최단 | 최소 | 최상 | 유일 | 선두 | 정상 | 제일 |
        대표 (<offer> | 손해보험 | 생명보험 | 보험사 | 손보사) | ^ 탑 $ | ^ 톱 $ | 상위)
      - (어디 | 어느 (곳 | 보험사 | 회사 | 상품) | 그 무엇 | 누구) 보다 (도)? ~8/<phrase_end> <merit_adjective>* |
        보다 (더)? <merit_adjective>+은 (곳 | 데 | 상품 | 보험 | 회사 | 건) <subject>? 없
      - 만 한 (곳 | 데 | 게 | 것 | 상품 | 보험 | 회사 | ~8 (수단 | 방법)) <subject>? (없 | 드물 | 드뭅)
      - <side> (이 | 가) <most> not-before(<time_or_place>) | <most> not-before(<time_or_place> |
        의) ~14/<phrase_end> (건 | 것은 | 곳은 | 보험사는 | 회사는 | 상품은 | 쪽은) <side>
      - <extreme> ~8/(<phrase_end> | <number>) (<colon> | 은 | 는) <insurer> not-before(~6 <number>) |
        (최고액 | 최저액) <colon> <side> | <extreme> (보장 | 지급 | 보유 | 판매 | 인)? (보험사 | 회사 | 손보사 | 상품) |
        <extreme> ~8/<phrase_end> (보유사 | 제공사 | 업체 <colon>)
      - 대명사 | 국가대표 (보험 | 암보험 | 상품 | 급) | 명실상부 | (업계 | 시장) <object>? (선도 | 주도 | 이끄 | 이끌 | 평정 | 석권 |
        장악 | 대표) | 대표 주자 | 선두 주자 | 왕중왕 | 초일류 | 삼류 | 최하급 | 대세 (<is_so> | 보험 | 상품) | 올해의 ~6 (보험 | 상품)
      - <side> (이 | 가 | 만 | 만이) 유일
    examples:
      - 제일 든든한 상품
      - 가장 보장이 넓어요
      - 암 보장은 여기가 제일이죠
      - 엄마들이 가장 반긴다는 특약
      - 50만 명이 선택한 보험
      - 수술비 끝판왕
      - 최상의 조건
      - 최저 보험료 도전
      - 업계 유일 보장
      - 이보다 싼 곳은 없어요
      - 이만한 보험이 없어요
      - 가장 눈에 띄는 곳은 흥국화재
      - 최단 면책은 롯데
      - 치아보험의 대명사
      - 한화만이 유일하게 줍니다

  - name: an insurer named as the extreme
    always: true
    patterns:
      - (<several> | <insurer> | <field> <offer>) (중 | 가운데 | 중에서 | 중에서는 |
        에서) ~14/<phrase_end> (<most> not-before(<time_or_place> |
        <big_or_small>+은 ~16 (하나 not-before(손보 | 손해 | 생명) | 한 가지 | 만 $)) |
        <extreme> not-before(<bound>) | 유일)
      - <insurer> (이 | 가) (<most> <more_or_less> | (최고 | 최대 | 최저 | 최다 | 최장 | 최단) <is_so>)
      - <number> 순위 (<colon> | 은 | 는)? ~6/(<phrase_end> | 자 | 에게) (<offer> | <insurer>) | (가입 | 보장 |
        보험 | 특약) (의)? 우선순위 | 우선순위 (는 | <colon>) <offer>
      - <side> 만큼 ~10/(, | 니다) (곳 | 데 | 게 | 상품 | 보험 | 회사) <subject>? (한 군데도 | 한 곳도 | 어디에도 | 또)?
        (없 | 드물 | 드뭅)
    examples:
      - 여덟 곳 중 한도가 최대
      - 입원일당은 한화가 최고예요
      - "2순위: 간병보험"
      - 롯데만큼 챙겨 주는 곳은 드물어요

  - name: a league position
    patterns:
      - <number> 위 $ not-before(절제 | 내시경 | 궤양 | 점막 | 악성 | 식도 | 십이지장 | 의 $) |
        <number> 위 not-before(에 not-before(는 이유 | 빛) | 암 | 험 | 치 | 원 | 반 | 임 | 한 | 해 | 장 | 궤양 | 염 |
        내시경 | 절제 | 탁 | 약 | 자료 | 로금 | 전)
      - not-before(<number> 등 \)) <number> 등 (<is_so> | 다이렉트 | 브랜드 | 은 | 을 차지 | 보험 | 상품 | 암보험 |
        <insurer>)
      - ^ (순위 | 랭크) | 랭킹 | (인기 | 판매 | 보험료 | 보장 | 가격 | 보험사 | 상품) 순위 | 상위권 | 하위권 | 중위권 | 선두권 | ^ 선두
        <noun_end> | <number> 위에 (오르다* | ^ 랭크 | 선정) | 1순위 (추천 | 후보 | 상품 | 보험) | <side> <particle> ~4
        (0 | 1) 순위
      - (상위 | 하위) <number> (% | 개 | 곳 | 사) | (top | ^ 탑 | ^ 톱 | 빅) (<number> | 쓰리 | 스리 | 파이브 | 텐) |
        no .? 1 $ | not-after(#) (#|넘버) 1 $ not-before(. | \) | -)
      - <ordinal> (번째 | 째) 로 <merit_adjective>* | 다음으로 <merit_adjective>+(은 | 습니다 | 어요 | 다) |
        그 뒤를 (잇다 | 따르다)* | <insurer> (<subject>)? 뒤를 잇다*
      - (인기 | hot | 히트 | 요즘 뜨는 | 급상승) (<offer> | 급상승) | 많이 (가입한 | 가입하는 | 선택한 | 선택하는 | 찾는 |
        팔린) <offer> | 많은 (고객 | 분 | 사람) (들)? 이 ((선택 | 가입) (한 | 하는 | 하신) | 찾고 | 찾는) | 금메달 | 은메달 |
        동메달 | 포디움 | ^ (서열 | 등수) | 줄 (을)? 세우다* | (뒤 | 밑 | 아래 | 끝 | 위 | 앞) 에서 <ordinal> (번째 |
        째) (<is_so> | 로)
      - <several> (중 | 가운데 | 중에서) ~10/<phrase_end> <ordinal> (번째 | 째) <is_so> |
        <insurer> (이 | 가) (<ordinal> (번째 | 째) | 맨 앞 | 맨 뒤 | 맨 끝 | 그다음 | 마지막) (<is_so> | before(,))
      - 🥇 | 🥈 | 🥉 | 🏆 | 👑 | (상위 | 하위) (보험사 | 상품 | 회사 | 그룹) | <number> (st | nd | rd | th) place |
        (1st | 2nd | 3rd) ~1 <insurer>
    examples:
      - 만족도 2위
      - 수술비 1등은 어디
      - 암보험 랭킹
      - 상위 3개 상품
      - 세 번째로 저렴해요
      - 요즘 인기 상품
      - 다섯 곳 중 두 번째예요
      - 지급 속도 상위 그룹

  - name: an order by merit or price
    patterns:
      - (<merit_adjective>+은 | 인기 | 많이 찾는 | 추천 | 가격 | 보험료 | 만족도 | 평점 | 판매량 | 가성비 | 금액 | 혜택)
        (순 (으로 | $ | <copula>) | 순서 | 차례)
      - <merit_adjective>+은 (곳 | 것 | 상품 | 보험사 | 회사 | 쪽) 부터
      - (보험료 | 금액 | 가격 | 진단비) (기준 | 기준으로)? (오름차순 | 내림차순) |
        <insurer> ,? <insurer> 순 (으로 <big_or_small>* | <copula>)
    examples: [한도 높은 순, 저렴한 곳부터 보여 드려요, 보험료 오름차순]

  - name: a superlative or position in English
    patterns:
      - best not-before(contact | doctors | before | practice*) | worst not-before(case) | <en_most>
      - rank* | rankings | leaderboard | league table | runner up | unbeatable | unmatched |
        unrivaled | unrivalled | unparalleled | second to none | bestseller* | bestselling |
        podium | gold standard | in a (class | league) of its own |
        (no one | nobody | no other <en_product> | nothing) (beats | pays more | pays as much |
        offers more | comes close | can match) | (bottom | top) of the (pack | table | pile |
        heap) | dead last | (head* | lead*) the (pack | field | list)
      - top (rated | tier | pick* | choice* | notch | performer* | selling | spot | three | five |
        ten | of the (list | class | market | range) | <en_product>) | number (one | 1) |
        (at | is) number (two | three) | king of | bring* up the rear | (nobody | no one | nothing)
        tops | ahead of the (pack | field) | top dog | wooden spoon | pole position
      - (market | industry | class) (leading | leader*) | leading <en_product> |
        leads (the | in | on | all) | tops the | (first | second | third | last) (place | position |
        spot) | (comes | came | finishes | places) (in)? (first | second | third | last)
      - (sort* | order* | listed | arranged) (by | from) (price | premium* | value | popularity |
        payout | cost | merit) | (pay* | offer* | cover* | cost*) the (most |
        least) not-before(recent)
      - front runner* | frontrunner* | (sit* | is | are | stand* | finish* | land*) (at | on | near)
        (the)? (very)? (top | bottom) not-before(of (the | this) (page | screen | form)) |
        the (most | least) (cover | coverage | benefits | money | protection | value) |
        in a league | pick of the (bunch | lot | litter) | cream of the crop | peerless |
        unsurpassed | unequalled | world class | premier <en_product> | podium |
        (first | top) choice
    examples:
      - The lowest premium around
      - An unbeatable offer
      - A top-rated insurer
      - Lotte comes last
      - Sorted by price
      - It stands at the top

  - name: first or last in a figure of speech
    patterns:
      - (짱 | 탑 | 톱 | 일짱 | 대장) (을)? 먹 (었 | 어 | 습 | 는) | <side> ~10/<phrase_end> (바닥 | 정점 | 꼭짓점 |
        최고점 | 최저점) (을 찍 | <copula>) | 톱 오브 | 탑 오브 | 최강자 | ^ (수석 | 장원 | 차석) (은 <insurer> | 을 차지 |
        입니다 | 이에요) | 맨 끝자리 | 적수가 없 | (이길 | 당할 | 넘볼 | 능가할 | 앞설) (곳 | 데 | 상품 | 회사 | 보험사 | 자)
        <subject>? 없 | 위로는 아무도 | 대적할 | 천하제일 | 천하무적 | 명예의 전당 | 티어 (표 | 리스트) | (s | 0) 티어
      - 보다 ~6 (싼 | 큰 | 넓은 | 좋은 | 나은 | 높은 | 낮은 | 긴) (<product> | 곳 | 데) <subject> ~6 없
    examples:
      - 간병비는 롯데가 정점을 찍었어요
      - 그보다 넓은 보험은 어디에도 없다

allowed:
  - name: a payout rule that picks one amount
    patterns:
      - <most> <big_or_small>+은 not-before(~16/(하나 | 한 가지) (곳 | 회사 | 보험사 | 상품 | 플랜))
        before(~30/<side> (하나 not-before(손보 | 손해 | 생명) | 한 가지 | 1종 | 1회 | 한 번 | 만 $ | 에 해당 | 에 한 |
        한도 | 기준 | 적용 | (을 | 를 | 으로 | 로) (지급 | 보상 | 공제 | 산정 | 계산)))
      - (최고 | 최상위) (등급 | 지급률 | 단계) | <most> <big_or_small>+은 (장해 | 등급 | 병변 | 종양 | 지름 | 직경 | 병기 |
        부위) not-before(~12 <side>)
      - (only | pays | pay) the (single)? <en_most> not-before(~30 (<en_others> | <en_several>)) |
        <en_most> before(~40/<en_others> (is paid | is payable | applies | is applied |
        will be paid | is used))
    examples:
      - 장해가 겹치면 가장 높은 지급률만 적용
      - 최상위 등급의 장해만 인정
      - If two operations are done at once, the highest benefit is paid

  - name: a defined term or a bound
    patterns:
      - <start> <number> 위 $ before(<number> | 제 <number> | 사항 | 내용)
      - (상속 | 상속인 | 수익자 | 지급 | 변제 | 우선 | 적용 | 청구 | 배당) <particle>? (<number>)? 순위 |
        not-after(가 | 를 | 을 | 이) <number> 순위 not-before(추천 | 후보 | 상품 | 보험 $) |
        <number> 순위 before(~8 (상속 | 수익자 | 배우자 | 직계)) | (선 | 후 | 동) 순위 | 순위 (에 따라 | 대로) (상속 | 지급)
      - (납입 | 이행) (의)? 최고 | 최고 \( 독촉 | 독촉 \( 최고 | 최선 (을 다 | 의 (노력 | 주의)) | 최상위 (메뉴 | 화면 | 항목 | 폴더)
      - (최저 | 최고) 보험료 (<subject> | <colon>)? (월)? (<number> | 미만 | 이상 | 기준 | 한도) | 국내 최초 (로)? (허가 |
        승인) | 최저 (임금 | 생계비)
      - (한도 | 금액 | 나이 | 연령 | 기간 | 보험료) (의)? (최고 | 최저) , | 베스트 (병 | 닥터 | 셀러 도서)
      - best (of (your | my | our | their) knowledge | effort* | viewed | regards | way to (reach |
        contact) | interest* | corrected) | (highest | lowest) (entry | issue | eligible |
        insurable) age
      - best (to | time to) (call | contact | check | read | ask | confirm)
    examples:
      - 수익자는 민법의 상속 순위를 따릅니다
      - 납입최고의 효력
      - 2 위 1의 경우
      - 최저 보험료는 월 2만원
      - 가입 나이 최저, 최고 안내
      - Answer to the best of your knowledge
      - It is best to ask the insurer

  - name: a superlative of time or place
    patterns:
      - <most> (빠른 | 늦은 | 빨리 | 늦게) (날 | 시점 | 시일 | 때 | 일자 | 도래 | 도착 | 발생 | 끝나는 | 시작 | 만료 | 진단 | 시간 |
        예약) | <most> 오래 (된 | 전)
      - <most> (많이 | 자주) (묻는 | 찾는 질문 | 하는 질문)
    examples: [셋 중 가장 빠른 날부터, 가장 많이 묻는 질문]
