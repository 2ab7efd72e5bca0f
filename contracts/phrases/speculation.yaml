alternative: "State what the document says, as in '가입설계서 기준 3천만원입니다'."
forbidden:
  - name: first
    patterns:
      - 추정 | 것 같다*
    examples: [추정]
