# The service's own overall opinion, conclusion, score or winner.
alternative: Use a neutral heading and restate the documented facts, as in '비교 결과 요약'.

words:
  we: 저희 | 제 | 저 | 내 | 우리 | 필자 | 에디터 | 우리 서비스 | 저희 서비스 | 저희가 내린 | 제가 내린 | 내가 내린 | ai | 본 서비스 | 운영자 |
    편집부 | 상담사

forbidden:
  - name: an overall opinion or conclusion
    patterns:
      - (종합 | 최종 | 총괄 | 전체 | 한 줄 | 자체) (적인 | 적)? (의견 | 평가 | 판단 | 소견 | 견해 | 평점 | 만족도 | 점수 | 등급 |
        평 $ | 판정 | 코멘트 | 선택은 | 픽) not-before(란 | 표 $ | 서 $ | 서를 | 서에 | 서는)
      - ^ 총평 not-before(균 | 수 | 형) | 한 줄 평 | 촌평 | ^ (결론 | 총론 | 평결 | 낙점) | 관전평 | 심사평 ($ | 은 | 을) |
        논평 | 감상평 | (최종 | 오늘의 | 이달의 | 에디터) (결정 | 선정 | 선택 | 픽 | ^ 낙점 | 결과) (은 | 는 | <colon>) <side>
      - (종합하면 | 종합해 보 | 종합해 볼 | 종합했을 | 종합하자면 | 종합하건대 | 종합적으로 (보 not-before(장 | 상 | 여 | 호) | 볼 | 봤 |
        판단 | 평가 | 따) | 총정리하면 | 총괄하면 | 결산하자면 | 평가하자면 | 평하자면 | 판단컨대 | 한마디로 (말하 | 정리하 | 요약하 | 평하) | 두루
        (살펴 | 살핀 | 따져 | 고려) | 이모저모 따져 | 저울질 | 요컨대 ~8 <insurer> <is_so> | <insurer> (쪽)? (<as> | 에)
        (마음이)? (기울다* | 마음이 가) | 판단하건대)
      - (전반적으로 | 전체적으로 | 전반적인 | 전체적인 | 대체로 | 한마디로 | 결과적으로 | 종합적으로 |
        총체적으로) ~24/<clause_end> (<good>* | <bad>* | 좋다* | 낫다* | 무난 | 양호 | 평범 | 준수 | 만족 | 균형 | 그럭저럭 |
        보통 (<is_so> | 수준) | 합격 | 쓸 만)
      - (따져 보 | 따지고 보 | 이것저것 | 모든 걸 | 모든 것을 | 다 따지면 | 종합 시 | 모든 점을 | 결국 | 정리하자면 | 요약하자면 | 한마디로)
        ~14/<clause_end> <insurer> (<is_so> | 라는 | 이라는)
    examples: [최종 평가 우수, 결론부터 말씀드리면, 여러 조건을 종합해 보면, 전반적으로 양호한 수준, 결국 남는 건 한화예요]

  - name: the service's own view
    patterns:
      - ^ <we> (의)? (생각 | 의견 | 판단 | 견해 | 소견 | 평가 | 선택 | 입장 | 결정 | 관점 | 시각 | 소감 | 감상 | 점수 | 판정)
        (에서는 | 에는 | 엔 | 으로는 | 로는 | 은 | 는 | 으론 | 상 | <colon> | <copula>) | ^ <we> (가)? (보기에 | 보기엔 | 볼
        때 | 봤을 때) | 개인적 (으로 | 인 (의견 | 생각 | 견해 | 평가 | 판단 | 소감))
      - (다고 | 라고 | 것으로 | 으로 | 로) (판단됩니다 | 판단돼 | 판단됨 | 판단된다 | 평가됩니다 | 평가돼 | 평가됨 | 평가된다 | 평가할 (수 있 |
        만) | 평가받) | (다고 | 라고) (생각합니다 | 생각해요 | 생각됩 | 생각함 | 평가합 | 평가해요 | 평할)
      - (긍정적으로 | 부정적으로 | 높이 | 높게 | 낮게 | 좋게 | 후하게) (평가 | 봅니다 | 삽니다 | 봐요) | 무난 (하다* | <end>)
      - (전문가 | 에디터) (의)? (평가 | 의견 | 총평 | 코멘트 | 픽) (<colon> | <end>) | 평가 결과 (<colon>)? (a | b | c |
        s) | (평가 | 판정 | 판단 | 의견) (결과)? <colon> (<insurer> | 우수 | 양호 | 보통 | 미흡 | 합격 | 상 $ | 중 $ |
        하 $)
      - (분석 | 검토 | 비교 | ai | 진단) (의견 | 평가 | 총평 | 소감) <colon>
    examples:
      - 제가 보기엔 이쪽입니다
      - 쓸모 있는 구성으로 평가됩니다
      - 저희는 높이 평가해요
      - "평가: 보통"
      - 검토 의견 - 보통

  - name: a winner
    patterns:
      - ^ (승자 | 패자 | 우승 | 승리 | 챔피언) not-before(의원 | 상금) (<noun_end> | 하다* | 자) | ^ (완승 | 완패 | 압승 |
        신승 $ | 낙승 | 석패 | 참패 | 대승 $ | 패배 | 역전승 | ko 승 | 케이오 | 승기 | 백중세 | 막상막하 | 난형난제 | 도긴개긴 | mvp |
        무승부 | 위너 (<subject> | <copula> | <colon>)) | 판정승 not-before(인) | 판정패 | 최종 승 not-before(인 |
        계 | 낙) | 승부는 | 손을 들다* | ^ 한 표 (를 | 는 | <is_so>) | (라운드 | 대결 | 승부 | 경쟁 | 싸움 | 판 | 맞대결 | 비교전)
        (은 | 는 | 에서는 | 에서) <insurer> | 트로피 | 왕관 | 월계관 | 엄지 (척 | 를)
      - (<side> | 생명 | 화재 | 손보) (의)? (승 not-before(인) | 패 | 윈) <is_so> |
        <insurer> (이 | 가) ~14/<phrase_end> ^ (이기다* | 졌)
      - ^ (정답 | 답 | 해답) (은 | 는) (바로 | 역시)? <side> | <side> (이 | 가) (정답 | 답) <is_so>
      - <insurer> (이 | 가) (가져가다* | 차지하다* | 웃었 | 접수했) |
        <insurer> <number> ((:) | 대) <number> <insurer> |
        <insurer> (에 | 에게 | 쪽에) ~4 (한 표 | 표를 | 점수를)
    examples:
      - 이번에는 무승부
      - 수술비는 KB 승
      - 역시 롯데가 답이다
      - KB 2 대 1 DB

  - name: a score or grade
    patterns:
      - ^ (별점 | 평점 | 총점 | 만점) | 성적표 | 점수표 | 채점 | 스코어 (<colon> | <subject>)? <number> | (자체 |
        서비스) (점수 | 스코어 | 등급 | 지수) | 학점 not-before(은행 | 인정 | 이수) | 합격선 | 턱걸이 | 합격점 | 낙제점 | 점 만점 |
        ★ (★ | ☆) | ⭐ | ^ 별 (<number> | 한 | 두 | 세 | 네 | 다섯) 개 not-before(의 | 월 | 사 | 보험 | 항목 | 담보)
      - (보장 | 상품 | 보험 | 가성비 | 추천 | 만족도 | 비교 | 매력도 | 경쟁력 | 진단 | <insurer>) (점수 | 지수 | 스코어) | 점수 (를 |
        로) (매기다* | 주자면 | 준다면 | 드리다* | 치면 | 환산하면) | (높은 | 후한) 점수
      - (<side> | 만족도 | 만족 | 완성도) (<subject> | <colon>)? <number> 점 not-before(이상 | 이하 | 미만 | 검) |
        <number> 점 (짜리 | <object> (드리다 | 주다)*) | <number> / (5 | 10 | 100) (점 | stars | points) |
        (<side> | 점수 | 평가 | 만족도 | 완성도 | 별점 | score | rating) ~8/(/ | <number>) <number> / (5 | 10 |
        100) (<end> | <copula>) not-before(/)
      - (<side> | 상품 | 보장 | 평가 | 종합) (등급)? ~2 (s | a | b | c | d | f) (\+)? (등급 | 급 | 학점) |
        (상품 | 보장 | 평가) 등급 ~2 (s | a | b | c | d | f | 우수 | 상 $) | <insurer> ~2 (a\+ | b\+ | c\+ |
        d\+) | (<side> | 상품 | 플랜 | 특약) <subject> (합격 | 불합격 | 낙제 | 탈락)
      - (적합도 | 매칭률 | 매칭 점수 | 충족률 | 충족도 | 건강도 | 만족도) (<subject> | <colon>)? <number> (% | 점) |
        (보험 | 보장) ((건강)? 등급 | (진단 | 분석) 결과) <colon>? (<number> (등급 | 점) | a | b | c | d)
      - (5 | 10 | 100) 점 중 <number> | <start> (등급 | 그레이드) <colon> (s | a | b | c | d | f) (\+ |
        <end>)
    examples:
      - ★★★★☆
      - 상품 점수 높음
      - 현대해상 92점
      - 이 상품은 B등급
      - 5점 중 4점
      - 적합도 88%

  - name: a verdict in English
    patterns:
      - verdict | in conclusion | to conclude | we conclude | bottom line | all things considered |
        all in all | on balance | on the whole |
        (our | my | final | overall | expert | editor's) (overall | final)?
        (opinion | view | take | assessment | judgment | judgement | conclusion | rating | score |
        pick | grade | evaluation | impression | thoughts | word | call) | conclusion (:) |
        <start> overall (, | (:))
      - winner | wins | win for | loser | (comes | came) out (on top | ahead) |
        takes the (crown | lead | win | prize) | thumbs (up | down) | gets (our | my) vote |
        (get* | earn* | deserve*) (a | an | top | full | high) (marks | grade | pass) |
        report card | scorecard | champion | victory | takes (this | the) round |
        (at | in) the end of the day | in (our | my) (book | eyes) |
        (to sum up | summing up | in short | ultimately) ~30 <insurer>
      - (we | i | i'd | we'd) (would)? (rate | score | grade | judge | give (it | this |
        <insurer>)) | <number> out of (5 | five | 10 | ten | 100) (stars | points | <end>) |
        (<number> | three | four | five) (star | stars) |
        (score* | rating | rated | grade*) (of | (:))? <number>
        not-before(burn* | tumor* | tumour* | disability | injury | or | and (above | over)) |
        (rating | grade | graded) (of | (:))? (a | b | c) (\+ | <end>)
      - (give* | get*) the nod | (our | my) (analysis | review | comparison) (favor* | favour* |
        prefer* | points to) | (we | i) (prefer | favor | favour | lean | side with | call it for) |
        <insurer> (takes it | edges it | nicks it | carries the day | prevails | triumphs |
        has it <end> | loses) | (a | it's a) (tie | draw | toss up) <end> |
        our (favorite | favourite | choice)
    examples:
      - "Our take: go elsewhere"
      - Hanwha comes out ahead
      - Rated 4 out of 5
      - We lean towards the first plan

  - name: a judgement in other words
    patterns:
      - ^ 레이팅 | 심사숙고 (끝 | 한 결과) | ^ 사견 (을 | 으로 | <copula>) | (우수 | 양호 | 보통 | 미흡 | a | b |
        s) (\+)? 등급을 (부여 | 드립 | 줍니다 | 매) | 고심 끝에 | 장고 끝에 | <insurer> (의)? (편을 들 | 손을 번쩍 | 승리) |
        총괄평 | 시식평 | 사용평 | 평가를 내리 (자면 | 면) | 매기자면 | 매긴다면 | 꼽자면 | (견준 | 따져 본 | 비교한 | 살펴본) 끝에 |
        이 정도면 (통과 | 합격 | 됐 | 선방) | 땅땅땅 | 판가름 | 비긴 (걸로 | 것으로 | 셈) | 비겼 | (주의 | 위험 | 양호 |
        경고) 단계 <copula> | (양호 | 미흡 | 우수) 등급 <copula> | 보장 진단 등급 | (보장 | 보험) (분석 | 진단) 결과 ~2 (위험 |
        주의 | 양호 | 부족 | 적정) | 귀결은 | (평가 | 매칭) 등급 <colon> | 보험 (건강)? 점수 ~2 <number> | 최종 스코어 | (제 |
        내) 마음은 <side> | 저희 진단은 | 게임 (끝 | 오버 | 셋) | 합격 (도장 | 목걸이) | 수우미양가 | 중간은 (가 | 갑 | 간) | 우승컵 |
        (매긴 | 매겨 본) (성적 | 점수 | 등급)
      - (<several> | 둘) (다 | 모두) (합격 | 불합격 | 낙제) | <insurer> ~2 (aaa | bbb) <pause>
    examples:
      - 고심 끝에 내린 답
      - 두 상품 모두 낙제

allowed:
  - name: a decision that the contract gives to others
    patterns:
      - (의사 | 전문의 | 주치의 | 의료진 | 병원 | 법원 | 위원회 | 공단 | 심사 | 사정사 | 감정인 | 보험사 | 보험회사 | 회사 | 고객 | 고객님 |
        계약자 | 본인) (의 | 가 | 이 | 에서)? (최종 | 종합) (적인)? (의견 | 평가 | 판단 | 소견 | 판정 | 등급)
      - (최종 (적인)? (판단 | 판정 | 선택 | 평가 | 등급) | 결론 before(은 (고객 | 본인 | 직접)))
        before(~20/<clause_end> (고객 | 본인 | 계약자 | 직접 | 보험사 | 보험회사 | 회사 | 심사 | 의사 | 전문의 | 가입자 | 이용자 |
        사용자 | 공단))
      - (장해 | 장애 | 요양 | 치매) (의)? (최종 | 종합) (판정 | 평가 | 등급) | 최종 판정 (일 | 시 | 을 받)
      - (척도 | 검사 | cdr | mmse | 지수 | 신용) ~20/<clause_end> (총점 | 만점 | 점 만점 | 평점 | 종합 점수 | 전체 점수)
      - (소견 | 검사 | 병력 | 증상) ~12/(<phrase_end> | <side>) 종합적인 (평가 | 판단) |
        (규정 | 공시 | 협회 | 감독) ~14/(<phrase_end> | <side>) (비교 | 보장 | 가격) 지수
      - (심사 | 조사 | 조정 | 소송 | 재판) (의 | 에서 | 가 | 이)? 결론 | 결론 <subject> (날 | 나기 | 나지 | 나면 | 나는 대로)
      - (court | jury | jury's | judge's | court's | physician's | doctor's | insurer's) (final)?
        (verdict | judgment | judgement | assessment | opinion) | (cdr | mmse | scale | gleason |
        test | coma) ~12 score (of)? <number>
      - (심리 | 인지 | 신경 | 기능 | 발달 | 노인 | 포괄 | 재활 | 영양 | 건강 | 검진 | 치매 | 언어 | 의학적 | 임상 | 병리) (종합 |
        최종) (평가 | 판정 | 소견 | 점수 | 의견) | (종합 | 최종) (평가 | 소견 | 판정 | 의견 | 등급) (서 | 지 $ | 결과지 | 검사 | 비용 |
        료 | 판정일 | 기관)
    examples:
      - 전문의의 종합 소견이 필요합니다
      - 최종 판단은 고객님의 몫입니다
      - 장해 최종 판정 이후 지급
      - 인지 검사 30점 만점에 19점 이하
      - 협회가 공시하는 비교지수
      - 분쟁 조정의 결론에 따릅니다
      - Dementia with a CDR score of 3
      - 발달 종합평가 검사비

  - name: asking for the customer's rating
    patterns:
      - (별점 | 평점 | 점 만점) (<object> | <as>)? (남겨 | 남기 | 입력 | 선택 | 평가해 주 | 매겨 주)
    examples: [답변에 별점을 남겨 주세요]
