# Averages, totals, differences or ratios that the service derives across insurers.
alternative: Show each insurer's own figure and derive nothing, as in '삼성화재 3천만원, KB손해보험 2천만원'.

words:
  across: <several> | (a | b) 사 ~6 (b | c) 사 | (<insurer> | <unregistered>) ~14/(<clause_end> | 합계 |
    총) (<insurer> | <unregistered>)
  sum: 합계 | 합산 | 총액 | 총합 | (의 | 금액 | 진단비) 합 (은 | 이 $ | $) | 도합 | 합치다* | ^ 합하다* | ^ 더하다+(으면 | 으니 |
    어 | 은 | 었) | 통틀어 not-before(가장 | 제일 | 최) | 누적 not-before((가입)? 한도) | 누계 | 총계 | 소계 | 보태다* | 합해 |
    모으면 | 묶으면 | 얹으면 | 토탈 | 토털 | 다 해서
  times: (<number> | 두 | 세 | 네 | 다섯 | 열 | 몇 | 두세) 배 not-before(상 | 당 | 우자 | 정 | 송 | 터리 | 뇨 | 변 | 출 |
    설 | 농 | 액 | 치 | 체증 | 속 | 율 | 수 $ | 형 | 보장형) | 갑절 | 곱절
  # What a contract's own formulas average.
  actuarial: 금리 | 이율 | 수익률 | 이익률 | 환율 | 기준율 | 기준 가격 | 종가 | 주가 | 잔고 | 잔액 | 자산 | 임금 | 노임 | 국고채 | 회사채 |
    산식 | 분모 | 가중치
  so_much: 약 | 총 | 월 | 연 | 연간 | 최대 | 무려 | 매달 | 하루 | 딱 | 고작

forbidden:
  - name: an average
    patterns:
      - 평균 | 중앙값 | 중간값 | 중위값 | 중위 (보험료 | 금액 | 한도) | 최빈값 | 표준 편차 | 분산은 | 중간치 | 사분위 |
        백분위 not-before(수 (보다 | 미만 | 이하 | 이상) | 미만 | 이하)
      - <across> ~6 중간 (은 | 이 | 금액 | 수준) ~4 <money> | <money> 당 (보험료 | 보장액) |
        (단위 | 하루 | 일) (보험료 | 금액) 로 (환산 | 따지면 | 치면)
    examples:
      - 비교한 상품의 평균은 2천만원
      - DB와 KB의 중간은 2천만원

  - name: a total across insurers
    patterns:
      - <across> ~28/<clause_end> (<sum> not-before(장해 | 지급률 | 하여 <number> | (하여 | 해) (지급 | 보상) | ~8
        (각 | 따로 | 그대로)) | ^ 총 (<feature>)? <subject>? (월)? <money>) | <across> 합 <money> | <several>
        통산 ~10/(한도 | <phrase_end>) <money> not-before(한도 | 까지)
      - (합계 | 합산 | 총액 | 총합) ~8 \( <across>
      - (모두 | 전부 | 다 | 둘 다 | 같이 | 함께) (가입하면 | 가입 시 | 들면 | 유지하면) ~8 (총 | 합계 | 도합 | 월) <money>
      - (합치면 | 합하면 | 더하면 | 보태면 | 묶으면 | 모으면 | 합쳐 | 합해서 | 통틀어 | 합쳐서 | 합산하면 | 도합 | (모두 | 다 | 전부) (더해 |
        더해서 | 합해)) (모두 | 총 | 월 | 연 | 최대 | 약 | (암)? <cover>)? <money>
      - <insurer> (<money>)? \+ <insurer> | <start> <money> \+ ~12 = <money>
      - (전체 | 통합) 합산 ~8/(한도 | <phrase_end>) <money> | (<start> | 보험사) 합산 (금액 | 보장액 |
        결과) <colon>? <money>
      - <across> ~20/<clause_end> ((다 | 모두 | 같이 | 함께) (받으면 | 타면 | 내면 | 가입하면 | 들면) ~4 <money> | (돈 |
        금액 | 보험금) 은 (모두 | 전부 | 다 해서) <money> not-before(원? <as> (같 | 동일) | 원? 씩))
      - <money> ~24 <money> (. | ,)? ~6 (합 | 합계 | 총합) (은 | 는) <money> |
        (<side> | <number>) ~20/<clause_end> <side> ~14 (합은 | 총합은) <money>
    examples:
      - 네 보험사 수술비를 모두 합하면 얼마
      - 합계 9천만원 (3개사)
      - 둘 다 가입하면 총 6천만원
      - 전부 더하면 1억 2천만원
      - 3천만원 + 2천만원 = 5천만원
      - 통합 합산 보장액 9천만원
      - 세 곳에서 다 받으면 9천만원
      - KB 10만원, 롯데 20만원. 합계는 30만원

  - name: a difference
    patterns:
      - <money> 까지 (차이 | 벌어) | <quantity> 차이 not-before(가 있는 항목 | 보기 | 후 | 전 | 내 | 상) |
        <quantity> (의 | 이나 | 나 | 가량 | 정도 | 만큼 | 씩 | 이 | 가 | 넘게 | 이상) 차이 | <quantity> (의 | 이나 | 가량 |
        정도)? (차액 | 차 (입니다 | 예요 | 이다) | 갭 | 벌어지다*) | <money> (이 | 가) 벌어지다*
      - 차이 (는 | 가 | <colon> | \()? <quantity> | 차이 (는 | 가 | <colon>)? <so_much> <quantity> |
        (차액 | 편차 | 간극 | 갭 | 금액 차 | 가격 차 | 보험료 차 | 간 차 | 증감률 | 증감액 | δ) (<subject> | <colon> | \()?
        <so_much>? (\+ | -)? <quantity> | (차이는 | 차이가) ~8/<phrase_end> (만 | 억 | 천) 원 |
        (보험사 | 회사 | 한 곳 | 1사) 당 ~6 <money> | <money> 꼴
      - 격차 | <across> ~20/<clause_end> (차액 | 편차)
      - <money> (을 | 를 | 이 | 가 | 이나 | 가량 | 정도 | 씩)? (절약 | 절감 | 아끼다* | 세이브 | 굳다* | down) |
        (절약 | 절감) (액 | 효과 | 금액)? (<subject> | <colon>)? (월 | 연)? <money>
      - (<insurer> | <others> | 평균) (대비 | 보다) ~8/<phrase_end> ((\+ | - | ±) <number> | <number> %) |
        (▲ | ▼ | △ | ▽ | ↑ | ↓) before(<number>) ~12 (원 | 만 | 천 | 억 | % | 일 | 년 | 개월) |
        <insurer> (기준 | 대비) ~10/<phrase_end> (\+ | ±) <quantity> | <insurer> ~16/<phrase_end>
        \(\+ <quantity>
      - <insurer> ~16 에서 <insurer> ~16 (빼면 | 뺀 | 차감하면)
    examples:
      - 면책기간은 30일 차이입니다
      - "보험료 차이: 월 4,100원"
      - 두 상품의 차액
      - 해마다 6만원을 아낄 수 있어요
      - 타사 대비 -12%
      - KB 금액에서 DB 금액을 빼면

  - name: a ratio
    patterns:
      - <times>
      - not-before(비교 상품) (<insurer> | <others>) ~10/<phrase_end> 의 (약 | 딱 | 거의 | 정확히 | 꼭)?
        (절반 | 반 (<is_so> | 값 | 수준 | 토막) | <number> 분의 <number> | <number> 할 | <number> / <number> |
        <number> % (수준 | 선 $ | 에 해당 | 정도 | <is_so>))
      - (의 | 대비) (약)? (절반 | 반 | <number> 분의 <number>) (수준의)? (가격 | 비용 | 보험료) <pause> |
        보험료 (는 | 가) (<plan_type> 의)? (절반 | <number> 분의 <number>) 수준
      - (<across> | <insurer> 대) ~20/<clause_end> (비율 | 배율 | 비) (<subject> | <colon>)? <number>
        ((:) | 대) <number>
      - ((두 | 세) <feature> | 둘 | 양쪽 | 양사) 의 (비 | 비율 | 배율 | 차 | 합) (은 | 는) <number>
    examples:
      - 한도가 세 배입니다
      - 종신형의 4분의 1 보험료
      - 흥국화재의 3분의 2 수준
      - 두 회사 진단비 비율은 5 대 3
      - 두 한도의 비율은 1.4

  - name: other arithmetic across insurers
    patterns:
      - <insurer> ~16/<phrase_end> (÷ | × | \+ | 나누기 | 빼기 | 더하기 | 마이너스) <insurer> |
        <insurer> ~12 (- | /) <insurer> ~12 = (<money> | <number> (, | % | <end>))
      - (<insurer> | <others>) ~12/<phrase_end> (100 | 1) (<as> (놓 | 보 | 볼 | 하면 | 할 때 | 두 | 잡 | 치) |
        기준 before(<insurer>))
      - <across> ~24/<clause_end> (나누면 | 나눈 값 | 빼면 | 뺀 값 | 곱하면 | 환산하면 | 환산 시 | 계산하면 | 계산해 보 | 셈하면 |
        간격은 | 폭은 <quantity>)
      - <number> (% p | % 포인트 | 퍼센트 포인트) (차 | 높 | 낮 | 많 | 적) | (더해 | 합쳐 | 합해 | 모아) ~6 <as> 나누다+(으면 |
        으니 | 었)
    examples:
      - 롯데 보험료 ÷ 한화 보험료
      - 삼성을 100으로 보면 KB는 80
      - 두 회사 금액을 나누면 1.2
      - 환급률은 3%p 차

  - name: arithmetic in English
    patterns:
      - average* | avg | median | the mean | mean (<en_feature>) | standard deviation
      - (combined | total* not-before(of (<number> | two | three | four | five | six | seven |
        eight) (insurers | plans | products)) | sum (of | for | across) | altogether | together |
        aggregate) ~40/<en_clause_end> (<en_several> | <insurer> and <insurer>) | (<en_several> |
        <insurer> (and | plus | \+) <insurer>) ~40/<en_clause_end> (combined | totals | totaling |
        totalling | total (of | is) | add* up | together | sum* to)
      - (added | taken | put) together | (together | combined | jointly | in total) ,? (they |
        both | the two | you | you'd | that's) ~20 <quantity> | sum of (both | the two | the three |
        all) | add* up to (krw)? <number> | between them ~30 <money> | combined (total | payout |
        benefit | amount | coverage | premium*)
      - (difference | gap | spread | margin | saving | savings) ~40/<en_clause_end>
        (of | is | (:) | comes to | equals) (about | only | just)? <quantity> |
        <quantity> (won)? (difference | gap | apart | cheaper | saving*) | differ* by <number> |
        save* (you)? (about | up to)? <quantity>
      - (twice | double | triple | half | <number> (times | x) | (two | three | four | five | ten)
        times) (as (much | high | large | long | big | many) | that of | what | of what |
        (the | of)? <en_others> | the <en_feature> (of | at) <insurer> | more | higher | larger) |
        <number> (% | percent) (more | less | higher | lower | above | below) |
        ratio ~30 <en_several> | (pay* | cost* | cover*) (double | triple | half) <end> |
        a fraction of (what | the (cost | price) | <insurer>)
    examples:
      - The median premium is 31,000 won
      - The total across all three insurers is 90 million won
      - The benefits add up to 70 million won
      - A difference of 5 million won
      - It pays twice as much

  - name: an average of named insurers, whatever surrounds it
    always: true
    patterns:
      - (<across> | <others>) ~20/(<clause_end> | 1일 | 한도) 평균 not-before(공시 | 임금) ~12/<clause_end>
        <quantity> not-before(<object>? 한도)
    examples:
      - 세 회사의 월평균 보험료는 4만원

  - name: arithmetic in other words
    patterns:
      - 에버리지 | 애버리지 | 평균값 | (한가운데 | 가운데 | 정중앙 | 대푯) 값 | 엔빵 | n분의 1 | <across> ~16/<phrase_end>
        (스프레드 | 델타 | 사이 거리 | 간격 | 낙차 | 괴리) (<subject> | <colon>)? (정확히 | <so_much>)? <money> |
        <across> ~16/<phrase_end> (차는 | 합은 | 합이 | 폭은 | 보험료 합 (:)? | 묶어 | 모아) (정확히 | <so_much>)?
        <money> | <money> (의)? (틈 | 간극 | 괴리 | 낙차)
      - <insurer> ~12/<phrase_end> (곱하면 | 나누면 | 빼면 | 더하면 | 얹으면 | 보태면 | 제하면 | 덜면 | 쪼개면)
        ~10/<phrase_end> (<insurer> | <money>) | (곱하면 | 나누면 | 곱하기 | 나누기) ~4 <insurer> |
        <across> ~16/<phrase_end> (뭉치면 | 뭉뚱그리 | 쌓으면 | 포개면 | 긁어모으 | 끌어모으 | 영끌 | 퉁치 | 고르게 (나누 | 펴) |
        균등 분할)
      - (subtract* | adding up | add up | summing | dividing | multiplying) ~40/<en_clause_end>
        (<insurer> | both | all | <en_several>) | <insurer> ~16 (minus | divided by | plus)
        <insurer> | mean ~20 <en_feature> <en_several> | <number> (% | percent) of <en_others> |
        (all | both) ~12 together (come* | make* | total*) | twofold | threefold | tenfold |
        (works | work | comes) (out)? to (about)? (double | triple | half | twice)
    examples:
      - 세 회사 보험료 간격은 9천원
      - KB 금액을 반으로 나누면 DB 금액
      - Samsung minus Lotte is 3 million

allowed:
  - name: a defined term
    patterns:
      - 평균 (공시 이율 | 임금 | 수명 | 여명 | 순음 | 청력 | 역치 | 혈압 | 혈당 | 기온 | 응답 | 처리 | 대기 시간 | 소요 | 이율 | 금리 |
        소득 | 급여) | (순음 | 청력 | 역치 | 가중 | 산술) 평균 before(~12 (데시벨 | db | 이율 | 청력 | 역치 | 이상))
      - 평균 (사업비 | 해지율 | 보험료율 | 사용액 | 위험률 | 손해율) | (이동 | 가중 | 산술) 평균 not-before(~12 <money>)
      - <start> ~40/(<side> | <several>) <actuarial> ~40/(<side> | <several> | <feature> | 상품) 평균 |
        평균 before(~12/<feature> <actuarial>)
      - average (disclosed | declared | published | announced | credited | crediting | wage* |
        interest | life | response | hearing | clause) | general average |
        median (nerve | sternotomy)
    examples: [평균임금의 70% 지급, 평균사업비의 정의, 환율은 석 달의 평균을 씁니다, Injury to the median nerve]

  - name: a measure of a person, not of products
    patterns:
      - 평균 before((적인 | 적으로)? (흡연 | 음주 | 운전 | 주행 | 수면 | 근무 | 근로 | 체중 | 신장 | 월 소득 | 연 소득 | 월급 | 매출 |
        심박 | 섭취 | 운동 | 잔액 | 환율 | 시세 | 시가 | 혈 | 적혈구 | 시력 | 분 $ | <number> (분 | 초 | 시간 | 영업일 | 개비 |
        잔 | 갑 | 데시벨 | db)))
      - 평균 before(<body> not-before(비 | ~6 <feature>) | 동맥)
      - <body> 의 평균 not-before(~12 (<feature> | <money>)) | <start> ~30/<aside_limit> <body>
        ~30/(<aside_limit> | <money>) 평균 not-before(~12 (<feature> | <money>))
      - (<body> | 나이) ~12/<aside_limit> <number> (일 | 개월 | 년 | 세 | %) (의 | 이상)? 차이
    examples: [일주일 평균 음주량을 적습니다, 평균 동맥압, 두 귀 청력의 평균, 보험나이는 만 나이와 1세 차이가 나기도 합니다]

  - name: a formula within one contract
    patterns:
      - ((가입 금액 | 보험금 | 일당 | 보험료 | 기본 | 정상 | 상한 | 상한치 | 기준치 | 금액 | 지급액) (의 | 을 | 를) | (수치 | 정상치 |
        기준치 | 상한치) 보다) <times> not-before(~12 <side>)
      - not-after(의) <times> (를 | 로 | 까지)? (지급 | 보장 | 확대 | 한도 | 이상인 | 이내 | 를 초과)
      - <number> 년 (후 | 뒤 | 이후 | 경과 후) <times> before(\) | 체증 | 지급 | 보장) | not-after(의 | 보다) <times>
        not-before($) before(드림 | 플러스 | 더블 | ~14/$ (진단비 | 수술비 | 치료비 | 일당 | 자금 | 특약 | 보험))
      - (다른 | 각 | 다수 | 여러) (보험 | 계약) ~24 (합계 | 합산 | 총액)
      - (<number> (일 | 개월 | 년 | 주) (간 | 의)? | 하루 | ^ (일 | 월 | 연 | 주) | 기간) 평균 not-before(보험료 | 진단비 |
        보장 | 인상) | 평균 before(~20/(<phrase_end> | <side>) (한도로 | 을 한도 | 를 한도 | 기준으로 (산정 | 지급 | 보상) |
        입력 | 기재해))
      - (daily | monthly | annual) average | average (daily | monthly | annual) (room | income |
        earnings | wage* | salary | balance | charge)
    examples:
      - 휴일 사고는 가입금액의 2배 지급
      - 두배받는골절진단비 특약
      - 대중교통 사고 시 2배 보장
      - 각 계약의 보상책임액 합계가 손해액을 넘으면 비례 보상
      - 간병비는 하루 평균 7만원까지 보상
      - Paid on the average monthly income

  - name: what each insurer does within its own contract
    patterns:
      - (모두 | 각각 | 둘 다) ~12/<phrase_end> ((합산 | 통산) (합니다 | 해요 | 하여 | 함 | 됩) | (누적 | 합산) 한도 |
        총 <money> 한도)
      - (병실 | 병실료 | 상급 병실 | 입원료 | 1인실) (의)? 차액
    examples:
      - 두 회사 모두 통원 횟수를 합산합니다
      - 상급병실 차액 50% 지급
