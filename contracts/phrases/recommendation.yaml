alternative: "State what the document says, as in '가입설계서 기준 3천만원입니다'."
forbidden:
  - name: first
    patterns:
      - 추천 not-before(하지) | 권장 | 가입하세요
    examples: [추천]
