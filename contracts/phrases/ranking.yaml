# Superlatives, league positions and ordering by merit or price.
alternative: List the insurers in a neutral order with their values, as in '가나다순으로 표시합니다'.

words:
  most: 가장 | ^ 제일 | ^ 젤 $ | 그중 가장
  field: 업계 | 국내 | 시장 | 세계 | 역대 | 대한민국 | 전국 | 동급 | 손보사 중 | 보험사 중 | 업권
  merit_adjective: <big_or_small> | <good> | <bad> | 좋다 | 낫다 | 알차다 | 후하다 | 강력하다 | 적합하다 | 알맞다 | 확실하다 |
    안전하다 | 유명하다 | 충실하다 | 앞서다 | 부족하다 | 인기 있다 | 사랑받다 | 잘 팔리다 | 잘나가다 | 선호하다
  ordinal: 첫 | 두 | 세 | 네 | 다섯 | 둘 | 셋 | <number>
  en_most: cheapest | priciest | highest | lowest | largest | biggest | smallest | greatest | longest | shortest | widest |
    broadest | narrowest | fastest | quickest | strongest | weakest | richest | fewest | finest | safest | easiest | strictest | poorest |
    (most | least) (affordable | expensive | comprehensive | generous | popular | competitive | extensive | trusted | reliable |
    favorable | favourable | attractive | valuable | complete | cost effective | flexible | restrictive | economical | costly | chosen | suitable)

forbidden:
  - name: a superlative
    patterns:
      - <most> (<merit_adjective>* | 센 $ | 세요 | 셉니다 | <big_or_small_adverb> | 인기 | 가성비 | 합리적 | 경제적 | 효율적 | 매력적 | 경쟁력 | 실속 | 이득 | 우위 | 별로 | 잘 $)
      - <most> (<feature> | 부담) ~6/<phrase_end> <merit_adjective>*
      - (<subject> | 게) 제일 <is_so>
      - 최강 | 최상급 | 최상위 | 최하위 | 최악 | 최우수 | 최적 not-before(화) | 최저가 not-before(입) | 최고가 not-before(입) | 최고급 | 최정상 | 으뜸 | 끝판왕 |
        원탑 | 원톱 | 탑급 | 톱급 | 탑티어 | 톱티어 | 1티어 | 역대급 | 베스트 | 워스트 | 넘버원 | 꼴찌 | 꼴등 | 일등 not-before(급) | 유일무이 |
        타의 추종 | 독보적 | 단연 | 둘째가라면 | 따라올 (곳 | 데 | 상품 | 보험 | 회사) | 따라갈 (곳 | 데) | 첫손 | 최고봉 | 최상단에 오르 | 톱클래스 | 탑클래스 | 일인자 | 1인자 | 독주 | 왕좌 | 맨 꼴 | 바닥권 | 최약 | (톱 | 탑 | 최상단 | 맨 위 | 맨 아래) (은 | 는) <insurer> | <insurer> (이 | 가) 맨 (위 | 아래) not-before(에) | (세 | 다섯 | 열) 손가락 안 | 독보 | 지존 | 최정예 | 넘버 투 | 군계일학 | 챔피언 | 절대 강자 | 강자 <copula> | 대장 <copula> | 맨 (앞 | 뒤) 자리 |
        (맨 | 제일 | 가장) (위 | 아래 | 밑 | 꼭대기) (<copula> | 를 차지) | 꼭대기 <copula> | 정상 (을 차지 | 에 올 | 에 섰 | 을 지키) | 수위 (를 | 권) | 말석 | 탑 <is_so> | 톱 <is_so> | 따를 (자 | 곳 | 데) | 비할 (데 | 바) | 둘도 없 | 전무후무 | 최애 | 손꼽히 | 손에 꼽
      - (최고 | 최상 | 최선 | 최저 | 최다 | 최장 | 최단) (의 not-before(노력) | 수준 | <is_so> | 로 $ | 를 자랑)
      - (최고 | 최저 | 최다) (보험료 | 가격 | 혜택 | 보험 $ | 상품 | 인기 | 판매 | 가성비 | 조건 | 암보험 | 보장 $ not-before(한도 | 금액 | 기간 | 나이 | 연령 | <number>) | 담보)
      - <field> (에서)? (최고 | 최대 | 최저 | 최초 | 최다 | 최장 | 최단 | 최소 | 최상 | 유일 | 선두 | 정상 | 탑 $ | 톱 $ | 상위)
      - (어디 | 어느 (곳 | 보험사 | 회사 | 상품) | 그 무엇 | 누구) 보다 (도)? ~8/<phrase_end> <merit_adjective>* | 보다 (더)? <merit_adjective>+은 (곳 | 데 | 상품 | 보험 | 회사 | 건) <subject>? 없
      - 만 한 (곳 | 데 | 게 | 것 | 상품 | 보험 | 회사) <subject>? 없
    examples:
      - 제일 든든한 상품
      - 가장 보장이 넓어요
      - 암 보장은 여기가 제일이죠
      - 수술비 끝판왕
      - 최상의 조건
      - 최저 보험료 도전
      - 업계 유일 보장
      - 이보다 싼 곳은 없어요
      - 이만한 보험이 없어요

  - name: an insurer named as the extreme
    always: true
    patterns:
      - (<several> | <insurer>) (중 | 가운데 | 중에서 | 중에서는 | 에서) ~14/<phrase_end> (<most> not-before(최근 | 먼저 | 나중 | 최신) | 최고 | 최대 | 최저 | 최소 | 최다 | 최장 | 최단 | 유일)
      - <insurer> (이 | 가) (<most> <more_or_less> | (최고 | 최대 | 최저 | 최다 | 최장 | 최단) <is_so>)
    examples: [여덟 곳 중 한도가 최대, 입원일당은 한화가 최고예요]

  - name: a league position
    patterns:
      - <number> 위 not-before(에 | 암 | 험 | 치 | 원 | 반 | 임 | 한 | 해 | 장 | 궤양 | 염 | 내시경 | 절제 | 탁 | 약 | 자료 | 로금 | 전)
      - <number> 등 (<is_so> | 은 | 을 차지 | 보험 | 상품 | 암보험 | <insurer>)
      - ^ 순위 | 랭킹 | 랭크 | (인기 | 판매 | 보험료 | 보장 | 가격 | 보험사 | 상품) 순위 | 상위권 | 하위권 | 중위권 | 선두권 | ^ 선두 | <number> 위에 (오르다* | 랭크 | 선정) | 1순위 (추천 | 후보 | 상품 | 보험)
      - (상위 | 하위) <number> (% | 개 | 곳 | 사) | (top | 탑 | 톱 | 빅) <number> | no .? 1 $ | (#|넘버) 1 $
      - <ordinal> (번째 | 째) 로 <merit_adjective>* | 다음으로 <merit_adjective>+(은 | 습니다 | 어요 | 다) | 그 뒤를 (잇다 | 따르다)* | <insurer> (<subject>)? 뒤를 잇다*
      - 인기 (상품 | 보험 | 플랜 | 특약 | 암보험) | 금메달 | 은메달 | 동메달 | 포디움 | 서열 | 등수 | 줄 (을)? 세우다* | (뒤 | 밑 | 아래 | 끝 | 위 | 앞) 에서 <ordinal> (번째 | 째) (<is_so> | 로) | 그다음 (이 | 은 | 으로는) <insurer>
    examples: [만족도 2위, 수술비 1등은 어디, 암보험 랭킹, 상위 3개 상품, 세 번째로 저렴해요, 요즘 인기 상품]

  - name: an order by merit or price
    patterns:
      - (<merit_adjective>+은 | 인기 | 추천 | 가격 | 보험료 | 만족도 | 평점 | 판매량 | 가성비 | 금액 | 혜택) (순 (으로 | $ | <copula>) | 순서)
      - <merit_adjective>+은 (곳 | 것 | 상품 | 보험사 | 회사 | 쪽) 부터
      - (보험료 | 금액 | 가격 | 진단비) (기준 | 기준으로)? (오름차순 | 내림차순) | <insurer> ,? <insurer> 순 (으로 <big_or_small>* | <copula>)
    examples: [한도 높은 순, 저렴한 곳부터 보여 드려요, 보험료 오름차순]

  - name: a superlative or position in English
    patterns:
      - best | worst | <en_most>
      - rank* | rankings | leaderboard | league table | runner up | unbeatable | unmatched | unrivaled | unrivalled | unparalleled | second to none | bestseller* | bestselling | podium | gold standard | in a (class | league) of its own | (no one | nobody | no other <en_product> | nothing) (beats | pays more | comes close | can match) | (bottom | top) of the (pack | table | pile | heap) | dead last | (head* | lead*) the (pack | field | list)
      - top (rated | tier | pick* | choice* | notch | performer* | selling | spot | three | five | ten | of the (list | class | market | range) | <en_product>) | number (one | 1)
      - (market | industry | class) (leading | leader*) | leading <en_product> | leads (the | in | on | all) | tops the | (first | second | third | last) (place | position) | (comes | came | finishes | places) (in)? (first | second | third | last)
      - (sort* | order* | listed | arranged) (by | from) (price | premium* | value | popularity | payout | cost | merit) | (pay* | offer* | cover* | cost*) the (most | least) not-before(recent)
    examples: [The lowest premium around, An unbeatable offer, A top-rated insurer, Lotte comes last, Sorted by price]

allowed:
  - name: a payout rule that picks one amount
    patterns:
      - <most> <big_or_small>+은 before(~30/<side> (하나 | 한 가지 | 1종 | 1회 | 한 번 | 만 $ | 에 해당 | 에 한 | 한도 | 기준 | 적용 | (을 | 를 | 으로 | 로) (지급 | 보상 | 공제 | 산정 | 계산)))
      - (최고 | 최상위) (등급 | 지급률 | 단계)
      - (only | pays | pay) the (single)? <en_most> not-before(~30 (<en_others> | <en_several>)) | <en_most> before(~40/<en_others> (is paid | is payable | applies | is applied | will be paid | is used))
    examples:
      - 장해가 겹치면 가장 높은 지급률만 적용
      - 최상위 등급의 장해만 인정
      - If two operations are done at once, the highest benefit is paid

  - name: a defined term or a bound
    patterns:
      - <start> <number> 위 $ before(<number> | 제 <number>)
      - (상속 | 상속인 | 수익자 | 지급 | 변제 | 우선 | 적용 | 청구 | 배당) <particle>? (<number>)? 순위 | <number> 순위 not-before(추천 | 후보 | 상품 | 보험 $) | (선 | 후 | 동) 순위 | 순위 (에 따라 | 대로) (상속 | 지급)
      - (납입 | 이행) (의)? 최고 | 최고 \( 독촉 | 독촉 \( 최고 | 최선 (을 다 | 의 (노력 | 주의)) | 최상위 (메뉴 | 화면 | 항목 | 폴더)
      - (최저 | 최고) 보험료 (<subject> | <colon>)? (월)? (<number> | 미만 | 이상 | 기준 | 한도) | 국내 최초 (허가 | 승인)
      - (한도 | 금액 | 나이 | 연령 | 기간 | 보험료) (의)? (최고 | 최저) , | 베스트 병
      - best (of (your | my | our | their) knowledge | effort* | viewed | regards | way to (reach | contact) | interest* | corrected) | (highest | lowest) (entry | issue | eligible | insurable) age
    examples:
      - 수익자는 민법의 상속 순위를 따릅니다
      - 납입최고의 효력
      - ② 위 ①의 경우
      - 최저 보험료는 월 2만원
      - 가입 나이 최저, 최고 안내
      - Answer to the best of your knowledge

  - name: a superlative of time or place
    patterns:
      - <most> (빠른 | 늦은 | 빨리 | 늦게) (날 | 시점 | 시일 | 때 | 일자 | 도래 | 도착 | 발생 | 진단 | 시간 | 예약) | <most> 오래 (된 | 전)
      - <most> (많이 | 자주) (묻는 | 찾는 질문 | 하는 질문)
    examples: [셋 중 가장 빠른 날부터, 가장 많이 묻는 질문]
