alternative: "State what the document says, as in '가입설계서 기준 3천만원입니다'."
forbidden:
  - name: first
    patterns:
      - 종합 의견 | 총평 | 결론
    examples: [총평]
