# Placing one product above or below another in amount, price, breadth or duration.
alternative: Put the values side by side, as in '삼성화재 3천만원, 메리츠화재 5천만원'.

words:
  steep: 센 $ | 셉니다 | 세다 | 세네 | 세죠 | 세서
  more_or_less: <big_or_small>* | <big_or_small_adverb>
  # How a product is said to have changed, or to stand, against another.
  shifts: 줄다 | 줄어들다 | 늘다 | 늘어나다 | 내려가다 | 올라가다 | 떨어지다 | 빠지다 | 모자라다 | 남다 | 얹다 | 낮추다 | 높이다 | 늘리다 |
    줄이다 | 넓히다 | 키우다 | 확대하다 | 확대되다 | 강화하다 | 강화되다 | 완화되다 | 개선되다 | 여유롭다 | 편하다
  than: 보다 | 보단 | 에 비해 | 에 비하면 | 에 비하여 | 대비 | (와 | 과 | 랑) (비교하면 | 비교해 | 비교할 때 | 비교했을 때 | 견주면 | 견줘)
  pays: 주다 | 받다 | 나오다 | 지급하다 | 지급되다 | 보장하다 | 보장되다 | 내다 | 들다 | 쳐주다 | 챙겨 주다 | 돌려주다 | 돌려받다 | 커버하다 |
    인정하다 | 붙다 | 나가다 | 보상하다 | 얹어 주다 | 해 주다 | 부담되다 | 부담하다 | 걸리다 | 기다리다 | 타다 | 불어나다 | 오르다 | 깎이다 | 깎다
  # Endings that state something, as a condition does not.
  concluded: 습니다 | 어요 | 에요 | 네 | 다 | 죠 | 지요 | 음 | 었 | 더라 | 거든 | 답니다 | 잖아 | 군요 | 지만 | 으나 | 은데 | 고 |
    으며 | 긴 | 기는 | 은 (편 | 대신 | 반면 | 만큼 | 점 | 것이 특징)
  # A reason is a claim only where its subject is a product: not in 충치가 심해 뽑은 치아.
  stated: <concluded> | 어서 | 어 | 으므로 | 으니 | 기 때문
  after_ending: $ | 요 | 서 | 니다 | 어요 | 습 | 음 | 임 | 고 | 입 | 이 (에요 | 다 | 고 | 며 | 라 | 죠 | 지 | 야) | 는
  # What shows that such an ending was a condition, a reason or another verb after all.
  no_claim: 에 따 | 면 | 고 (판단 | 인정 | 해서 | 심사) | 을 (때 | 경우 | $) | 는 (이유 | 사유) | 을 (이유 | 증명) | 도 $ | 야 |
    라도 | <disowned> | ~8 (표시 | 생략 | 나누어 | 죄송) | 지 (는 | 면 | 거나 | 고 있) | 질 | 진 | 져 | 주 (세 | 시 | 십)
  # What a contract compares with inside itself.
  own_term: 보험료 | 가입금액 | 보험가액 | 한도 | 한도액 | 원금 | 실제 | 낸 돈 before(보다) | 손해액 | 공제금액 | 부담금 | 보험금 | 지급률 |
    금액 | 의료비 | 총액 | 합계액 | 이율 | 기준 | 예시 | 나이 | 연령 | 기간 | 주기 | 시 | not-after(그) 때 | 이전 | 직전 | 처음 |
    최초 | 정상 | 수치 | 시작일 | 종료일 | 계약일 | 개시일 | 예정일 | 오늘 | 평소 | 현재 | 적립액 | 환급금 | 장해 | 갱신 전 | 변경 전 | 병실 |
    주계약 | 기본 계약 | 표준체 before(보다 위험) | 일반암 | 개수 | 상한 | 하한
  en_more: higher | lower | larger | bigger | smaller | greater | longer | shorter | wider |
    broader | narrower | faster | quicker | slower | stricter | looser | tighter | richer | fewer |
    easier | earlier | sooner | steeper | (more | less) (comprehensive | extensive | restrictive |
    limited | flexible | lenient | inclusive)

forbidden:
  - name: above or below another insurer or product
    always: true
    patterns:
      - not-after(다리가 | 팔이 | 눈이 | 귀가 | 00) (<insurer> | <others>)
        ~14/(<phrase_end> | 노후 | 위험 | 이미 | 약관 | 납입한 | 낸 $ | 실제) <than> ~24/<clause_end>
        (^ <big_or_small>* | ^ <steep> | <big_or_small_adverb> | ^ 더 $ not-before(자세 | 보기 | 알아 |
        이상) | (위 | 아래 | 밑) <is_so>) not-before(<disowned>)
      - (<side> | <others>) ~20/(<clause_end> | 경우) (못 미치다* | 미치지 못 | (수준 | 평균 | 것) 에 미달 | 웃돌다* |
        밑돌다* | 상회 | 하회 | 뛰어넘다* | 능가 | 못 따라가다* | 따라가지 못 | 따라잡지 못)
      - (훨씬 | 한참 | 월등히 | 한결 | 배는) (더)? (저렴하다 | 비싸다 | 싸다)+<stated> not-before(<no_claim> | 고 $)
      - <insurer> (이 | 가) 더 (많은 | 넓은 | 긴 | 다양한)
      - (<insurer> | <others> | 예전 | 그때 | 옛날) ~8/<phrase_end> (만큼 | 만치) ~14/<clause_end>
        (지 않 | 지는 않 | 지 못 | ^ (안 | 못) $)
      - (<insurer> | <unregistered>) ~12/(<phrase_end> | \> | \<) (\> | \< | ≥ | ≤ | ≫) ~2
        (<insurer> | <unregistered>)
      - <side> ~16/<phrase_end> <side> ~12/<phrase_end> (을 | 를) (<very> | <quantity> | 훌쩍 | 가뿐히 |
        거뜬히)? (넘다 | 넘어서다 | 초과하다 | 앞서다 | 추월하다)+(습니다 | 어요 | 는다 | 음 | 었 | 네 | 죠)
    examples:
      - 롯데 상품에 비해 감액기간이 길어요
      - 타사 수준을 밑돕니다
      - 창구는 인터넷보다 훨씬 비싸요
      - 한화가 더 많은 암을 다룹니다
      - 한화만큼 주지는 않아요
      - 보험료 DB < KB
      - KB 한도가 롯데 한도를 넘어요

  - name: measured against another insurer, whatever follows
    patterns:
      - (<insurer> | <others>) (상품 | 보험 | 플랜 | 쪽 | 것 | 거 | 때)?
        (보다 not-before(자세 | 상세 | 정확) | 보단 | 에 비해 | 에 비하 | 에 견주 | 에 견줘 | 대비 $)
        not-before(~14 (표시 | 정렬 | 입력 | 나열 | 개정 | 선택 | 조회 | 다르 | 다릅 | 달라 | 같))
      - (<side> | <plan_type> | <option> | 상품 | 회사 | 표준체 | 형은) ~24/<clause_end> not-after(전) (보다 |
        보단 | 에 비해) ~18/<clause_end> ^ <shifts>+(<stated> | 는다 | 을 수 있는)
    examples: [여긴 KB보단 한 단계 윗급, 롯데로 하면 지금보다 내는 돈이 늘어납니다]

  - name: above or below something
    patterns:
      - not-after(정 | 담 | 확) (보다 | 보단 | 에 비해 | 에 비하면 | 에 비하여) ~16/<clause_end> ^ (<more_or_less> |
        더 <pays>*)
      - (<product> | <feature> | <option> | 대면 | 오프라인 | 평균 |
        기존) 대비 ~8/<phrase_end> ^ <big_or_small>*
      - (^ 더 | ^ 덜 | 훨씬 | 한결 | 더욱 | 월등히 | 현저히) (<more_or_less> | <steep>)
      - (상대적으로 | 비교적) ~12/<phrase_end> (<more_or_less> | ^ <shifts>+<stated>)
      - <big_or_small>+은 (편 (<is_so> | <pause> | 에 속 | 으로) | 쪽 <subject> | 곳 <subject> | 축에 |
        수준 <is_so> | 쪽 <is_so> | 건 $ | 것은 <side>)
      - (<side> | 돈 | <money> | <feature>) ~14/<phrase_end> ^ (더 | 덜) <pays>* |
        <side> ~16/<phrase_end> <quantity> (이 | 가 | 을 | 를 | 이나 | 나 | 정도)? (더 | 덜) $
    examples:
      - 갱신형보다 보장 기간이 깁니다
      - 전년 상품 대비 낮은 한도
      - 이쪽 한도가 훨씬 큽니다
      - 비교적 면책기간이 짧아요
      - 입원일당이 적은 편이에요
      - 매달 5천원을 덜 냅니다

  - name: cheap or dear
    patterns:
      - 저렴 | 비싸다* | 값싸다* | 싸구려 | 값이 눅 | 염가 | (한 | 두) (단계 | 급 | 등급) (위 | 아래) (입니다 | 예요 | 죠 | 야 |
        다 $) | 반값 | 반의반 값 | 헐값 | 부담 (이 | 은 | 도)? (덜하다 | 적다 | 가볍다)+(습니다 | 어요 | 은 | 다 | 죠 | 네) |
        싸게 먹히다*
      - (보험료 | 가격 | 값 | <side>) (<subject> | 쪽이)? <very>? (싸다* | <steep>) |
        ^ 싼 (보험 | 상품 | 값 | 가격 | 곳 | 맛) | ^ 싸게 | (보험료가 | 가격이 | ^ 더 | 훨씬 | ^ 좀 | ^ 꽤 | 너무 | 보다) 세요
    examples: [꽤 비싼 특약, 보험료가 싸요]

  - name: large or small, with the other side implied
    patterns:
      - not-after(요청 | 조회 | 검색 | 시도 | 입력한) (<measure> | <side> | <plan_type> |
        <option>) (수)? (<subject> | 만 | 쪽이 | 쪽은 | 것이 | 게 | <colon>)? (<very> |
        (<number> \~)? <quantity> (이나 | 나 | 가량 | 정도)?)? not-before(어렵 |
        어려) ^ <big_or_small>+<stated> not-before(<no_claim>)
      - (<side> | <plan_type> | <option> | <measure> (은 | 는) | 반면 | 반대로 | 에 반해 | 와 달리 | 과 달리 | 둘 중 |
        엇비슷 | 비슷한데 | 비슷하지만 | 같지만 | 같으나) ~26/(니다 | <aside> | 면 $ | 용어) not-after(을 | 를 | 로 |
        에) not-before(어렵 | 어려) ^ (<big_or_small>+<concluded> before(<after_ending>) |
        <big_or_small>+어 <end>) not-before(<no_claim>)
      - <side> ~22/(<phrase_end> | 경우 | 때) (<subject> | 쪽이 | 쪽은 | 를) <very>? (<big_or_small>+(은 |
        을) before(<end> | <measure> | <offer> | 편 | 쪽 | 것 | 거 | 듯 | 수 | 걸) | (위 | 아래 |
        밑) (<copula> | 죠 | 야 $) | (많이 | 오래 | 빨리 | <big_or_small>+게) (<pays>* | 잡 | 책정 | 설정))
      - <measure> (<subject> | <colon>)? <very>? ((제한적 | 한정적 | 포괄적) <is_so> | (높게 | 낮게 | 넓게 | 좁게 |
        길게 | 짧게 | 크게 | 적게 | 가볍게) (책정 | 설정되 | 설정돼 | 잡혀 | 나타 | 나옵 | 나와 | 형성 | <pause>) | (크게 | 많이 |
        가파르게) (오릅 | 올라요 | 뜁) | (高 | 低 | 多 | 少 | ↑ | ↓ | ⬆ | ⬇ | up | down) $)
      - <measure> (이 | 가) <very>? <big_or_small>+은 ~8/(<phrase_end> | <aside> | 계약 | 때 |
        순) (<product> | <plan_type> | 구조 | 곳)
      - (<measure> | <topic>) ~24/(<aside> | 니다) not-after(을 | 를 | 로 | 에) ^ (<big_or_small>+음 |
        김) <pause>
      - <big_or_small>+(음 | 다 | 습니다 | 어요) before(\( ~14 (vs | ↔)) 
      - <insurer> <colon>? (↑ | ↓ | ⬆ | ⬇) | 比 | 상대적 (고 | 저) (보험료 | 보장 | 가) | 못지않 | 역전 (합 | 됩 | 돼 |
        해 | 한 | 된)
      - <insurer> ~12/<phrase_end> <insurer> (이 | 가 | 에 | 에는 | 에서 | 에서는 | 엔)
        (안 주는 | 못 주는 | 없는 | 빠진 | 빼는) ~10/<phrase_end> 까지
      - <insurer> ~12/<phrase_end> <insurer> (의)? <feature>? (의)? (위 | 아래 | 밑) (에 있 | <copula>)
        not-before(는)
    examples:
      - 흥국화재는 통원 한도가 작아요
      - 감액기간은 롯데가 길다
      - 보장 범위가 좁습니다
      - 보장 대상 질환 종류 적음
      - "둘째 안: 제외 항목이 많음"
      - 자기부담금이 낮은 플랜
      - 통원 보장은 제한적입니다
      - 할인은 공제 조합이 크고 만기는 같아요
      - 반대로 이번 것은 짧습니다
      - 저해지형은 초반에 받는 몫이 작아요
      - 첫 지급일이 빠름 (2일 vs 5일)
      - 롯데는 통원비를 많이 줘요
      - 큰 회사 못지않아요
      - KB는 DB에 없는 담보까지 있어요
      - DB 한도는 KB 한도 아래에 있어요

  - name: a term said to have been raised or lowered
    patterns:
      - not-after(경우 | 때) (<feature> | 문턱 | 부담 | 수익 | 폭) (은 | 는 | 을 | 를 | 만) <very>? (낮추다 | 줄이다 |
        내리다 | 늘리다 | 높이다 | 넓히다 | 키우다 | 강화하다 | 확대하다)+(고 | 었 | 은 | 어 드 | 는 (상품 | 플랜 | 설계 |
        저축)) not-before(자 | 싶 | 있 | 나서 | 다 | 후 | 뒤 | 경우 | 때 | 금액 | 만큼 | 부분 | 계약 | 날 | 을 (경우 | 때) |
        ~24 (제도 | 돌려))
      - (<side> (<as> (하면 | 가면 | 바꾸면 | 옮기면) | 에 가입하면) | (기존 | 종전 | 이전 | 예전) ~8/<phrase_end> 대비 |
        동일 보험료 | 같은 보험료) ~18/<phrase_end> (^ <shifts>+<stated> | 확대 | 증가 | 강화 | 상향 | 인하)
      - <measure> <particle>? (대폭 | 한층 | 크게 | 더욱 | 더) (확대 | 강화 | 증가 | 상향 | 인하 | 개선 | 늘리다* | 낮추다* |
        넓히다* | 높이다*) not-before(될 수 | 할 수 | 되면 | 하면)
    examples:
      - 보험료는 낮추고 보장은 그대로
      - KB로 바꾸면 납입액이 줄어요
      - 수술 보장 대폭 강화

  - name: a contrast that belittles or admires
    patterns:
      - <quantity> (에 | 으로 | 로 | 수준에 | 선에 | 정도에)? (그치다* | 불과 | 머무르다* | 머물다*) |
        (보장 | 지급) 하는 데 그치다+<stated>
      - <quantity> (까지)? 밖에 (<end> | 안 | 못 | 없 | 되지 | 주지 | 보장 | 지급 | 나오지)
      - (고작 | 겨우 | 달랑 | 무려 | 기껏 | 자그마치 | 불과 | 꼴랑) (해야)? <quantity>
      - (<money> | <number> 년) (이나 | 씩이나) (<pays>* | 되다* | 더)
      - <side> ~30 (반면 | 는데 | 인데 | 지만 | 달리 | 비해) ~30 (가지 뿐 | <quantity> 까지가 (다 | 전부) |
        (주고 | 하고) 끝 <is_so> | <quantity> (뿐 | (이 | 가) (전부 | 다 <copula> | 끝 | 고작) | (에서 | 에 | 면 | 이면)
        (끝나다* | 끝 <is_so> | 멈추다* | 끊기다*)) | (<money> | <number> (일 | 세 | 년) | 한 번 | 절반 | 반) (까지)? 만
        (<pays>* | 지급 | 보장))
      - (절반 | 반) (에도 | 도 | 밖에 | 에) (못 | 안 | 불과 | 그치다*) | (것에는 | 수준에 | 수준에는) 못 미치다+<stated>
    examples:
      - 한화는 60일에 불과합니다
      - 여기는 10만원밖에 안 나와요
      - 수술비가 고작 30만원
      - 2천만원이나 줍니다
      - KB는 매회 주는데 DB는 1회뿐입니다
      - 그 절반에도 못 미쳐요

  - name: above or below in English
    patterns:
      - cheap | cheaper | cheaply | pricier | pricey | costlier | expensive | inexpensive |
        affordable | dearer | (more | less) costly | undercut*
      - <en_more> ~30/<en_clause_end> than
      - <en_more> (cancer | monthly | annual | surgery | waiting | daily | diagnosis | coverage |
        payout)? (<en_product> | <en_feature> | range | scope | sum)
      - (<be> | much | far | slightly | relatively | comparatively | significantly | considerably)
        <en_more>
      - (pay* | pays out | cost* | charge* | cover* | offer* | give* | provide* | get*) (you)?
        (much | far | slightly | a lot | <quantity> won?)? (more | less)
        not-before(than <number> | than one | than once | detail* | information)
      - (relatively | comparatively) (high | low | short | long | small | large | narrow | broad) |
        on the (high | low | short) side
      - (last* | drag* on | run* | pay* | cover* | wait* | go | goes | extend*) (out)? (much | far)?
        (longer | further | faster | sooner) | (charges | costs) (a bit | a little)? extra |
        (a | an) <en_more> (list | set | array | number | window | net | cap | lump sum) |
        compared (to | with) <en_others> ~40 (high | low | small | large | short | long | narrow |
        broad | modest | limited | steep) | <insurer> ~20 (tops | doubles | overtakes | outdoes)
        <insurer>
    examples:
      - This rider is pricey
      - A shorter wait than most
      - It has broader coverage
      - The cap is slightly lower
      - With this plan you pay less
      - The limit is relatively low
      - The second plan runs longer

  - name: above or below another insurer in English
    always: true
    patterns:
      - (than | exceed* | surpass* | outstrip* | outlast* | dwarf* | outpay* | eclipse* |
        (is | are | sits | falls | comes in) (well | far)? (short of | below | above | under |
        behind | ahead of)) (that of | those of | at | with | what | the one from)? <en_others>
      - as (much | high | low | long | broad | wide | large | many | big) ~20 as <en_others>
      - <insurer> ~50 (while | whereas | but | yet) <insurer> ~20 ((only | just | merely | barely)
        (pays | offers | gives | covers | manages)? (<number> | krw) | stops at) |
        a (mere | measly | paltry | whopping)
    examples:
      - It covers more cancers than other insurers
      - Not as broad as Lotte
      - KB pays 50 million, but DB pays only 20 million

  - name: above or below in a figure of speech
    patterns:
      - (<feature> <colon> ~10/(<number> | \> | \<) | 손보 | 생명 | 화재) (\> | \<) ~8/<number> (손보 | 생명 |
        화재 | <insurer>) not-before(~8 (\> | 약관 | 상품))
      - <insurer> ~24 (는데 | 인데 | 반면 | 지만) <insurer> ~20/<phrase_end> (고작 | 달랑 | 꼴랑 | 기껏 | 돼서야 |
        되어서야 | 찔끔 | 훌쩍)
      - <insurer> ~12/<phrase_end> (발끝 | 발밑 | 발치 | 근처 | 턱밑 | 뒤꿈치) 에도 | <side> (을 | 를)
        ~6/<phrase_end> (앞지르다 | 능가하다 | 따돌리다)* | <side> ~16/<phrase_end> (개 | 가지 | 종) 더 (있 | 많) |
        윗길 | 윗급 | 아랫급 | 한 뼘 (더 | 위)
    examples:
      - "한도: 가나손보 > 다라생명"
      - KB는 바로 주는데 DB는 한 달이 돼서야 줍니다
      - 롯데는 한화 발끝에도 못 가요

allowed:
  - name: a condition within one contract
    patterns:
      - (보다 | 보단 | 에 비해) ~14/<phrase_end> (<big_or_small> | 많아지다 | 적어지다 | 높아지다 | 낮아지다 | 커지다 | 작아지다 |
        길어지다 | 짧아지다 | 늦어지다 | 좁아지다)+(<if_ending> | 을 수 | 어질 수 | 은 금액 | 은 날 | 은 사람 | 은 종양)
      - (보다 | 보단) (많이 | 적게 | 높게 | 낮게 | 늦게 | 일찍 | 빨리 | 오래 | 길게 | 짧게 | 크게 | 작게) ~12/<phrase_end>
        (경우 | 때 | 면 $ | 수 있 | 수 없)
      - not-after(지금 | 현재 | 기존 | 내시는 | 내는 | 타사 | 상품 | 있을) (<own_term> | <quantity>) (\))? (보다 |
        에 비해 | 대비) ~14/(<phrase_end> | <side> | 보장이 | 혜택) (<more_or_less> | 더 <pays>*)
      - (더 | 덜) (<big_or_small> | <pays>)+(<if_ending> | 어질 수 | 어지면 | 어진 경우 | 어진 때) not-before((도 |
        가) (많 | 있 | 흔))
      - (가장 | 제일) <big_or_small>+은 before(~10/<side> (한 가지 | 하나 | 1종) (만 | 에 대해 | 에 한))
      - (중 | 가운데 | 중에서) (더)? <big_or_small>+은 (금액 | 것 | 쪽 | 지급률 | 날 | 기간 | 값 | 하나 | 등급 | 보험금 |
        한 가지 | 수술비 | 장해) (<subject>)? not-before(~8 <side>)
      - (더 | 덜) (낸 | 받은 | 납입한 | 지급된 | 지급한) (보험료 | 보험금 | 금액)
      - (갱신 | 나이 | 연령 | 위험률 | 직업 | 직무) ~24/(<side> | 갱신형) (비싸질 | 비싸지 | 저렴해질 | 더 (<big_or_small> |
        <pays>)+(을 수 | 어야))
      - (if | when | where | unless | whichever | whenever) ~50/(<en_limit> | ,)
        (<en_more> | more | less) (than)?
      - (may | might | can | could | must | cannot | not) (be | become | get | pay | receive |
        get back)? (<en_more> | more | less) (than)? |
        the (higher | lower | greater | larger | smaller | longer | shorter | earlier)
        (of | amount | benefit | one | rate)
      - (no | not) <en_more> | <en_more> than (<number> | the (premiums | sum | limit | deductible |
        actual) | usual | expected) | or <en_more>
      - (해지 | 해약) (시 | 하면 | 할 경우) ~10/<side> 환급금 <subject> 적다*
      - (시가 | 가액 | 시세 | 손해액) 보다 <very>? <big_or_small>+은 <measure>? (가입 금액)?
      - (차액 | 이자 | 나머지 | 부족분 | 추가분 | 초과분 | 정산금 | 차이만큼) <object>? 더 <pays>* | (경우 | 때 | ^ 시 $ | 되면 |
        하면 | 받으면 | 쓰면) ~14/(<phrase_end> | <side>) 더 (지급 | 준다고 | 드립 | 오릅)
      - (비싸지다 | 저렴해지다 | 비싸다)+(거나 | 을 수 | 으면)
      - (a | the) <en_more> (deductible | copay* | coinsurance | class | grade | dose)
      - 더 <pays>+(을 수 없 | 지 않 | 지 못) | 더 <big_or_small>+은 before(~14/<side> (만 | 하나 |
        한 가지) <object>? (지급 | 보상 | 적용))
    examples:
      - 치료비가 약정액보다 적은 경우 그 금액만 지급
      - 약속한 날보다 늦게 지급한 경우 이자를 더합니다
      - 환급금은 낸 보험료보다 적습니다
      - 새 장해의 지급률이 더 높으면 그만큼 지급
      - 두 금액 중 더 큰 금액을 공제
      - 가장 비싼 보철 하나만 보상
      - 보험금에 더 낸 보험료를 얹어 돌려드립니다
      - 갱신할 때 보험료가 비싸질 수 있습니다
      - Paid if the stay is longer than the deductible period
      - The premium may be higher after renewal
      - Stays longer than 180 days are not covered
      - 건물 가액보다 많은 가입금액은 줄일 수 있습니다
      - 일찍 해지하면 환급금이 적습니다
      - 등급이 오르면 차액을 더 지급해요
      - 새 계약은 보험료가 비싸지거나 거절될 수 있습니다
      - The higher deductible limit applies to drugs
      - 두 수술 중 더 큰 수술비만 지급

  - name: interface text
    patterns:
      - (글자 | 자리 | <number> 자 | <number> kb | mb | 픽셀 | cm | mm | kg) (보다) ~8/<phrase_end>
        <more_or_less>
      - (더 | 보다 | 더욱) (많은 | 다양한) (정보 | 내용 | 결과 | 항목 | 조항 | 문서 | 근거 | 자료 | 기능 |
        (담보 | 보험사 | 상품) <object>? (보기 | 보려 | 보시 | 비교 | 조회 | 검색 | 불러 | 추가 | 선택 | 확인))
      - (더 | 보다 | 더욱) (빠르다 | 쉽다 | 간편하다 | 크다 | 작다 | 넓다 | 짧다 | 길다 | 신속하다)+(게 | 은)
        (확인 | 검색 | 조회 | 비교 | 입력 | 찾 | 보 $ | 볼 | 화면 | 글 | 상담 | 안내 | 이용 | 이해 | 설명 | 표시 | 처리)
      - (시간 | 조회 | 로딩 | 심사) <subject> ~8 (더 오래 | 더 길어) | 더 (오래 | 길게) 걸
      - 더 오래된 | (larger | smaller | bigger | wider) (text | font | screen | view) |
        (take* | taking) longer
      - (용량 | 분량 | 파일 | 글자 | 글씨 | 연결 | 응답 | 로딩 | 표 | 목록 | 문서) <subject> <very>? <big_or_small>*
    examples:
      - 비밀번호는 8자보다 길어요
      - 더 많은 담보 보기
      - 더 큰 글씨로 보기
      - 조회가 조금 더 오래 걸립니다
      - Loading is taking longer than it should
      - DB 약관 파일이 커요
