alternative: "State what the document says, as in '가입설계서 기준 3천만원입니다'."
forbidden:
  - name: first
    patterns:
      - 가장 (저렴하다|좋다|크다)* | 업계 최고 | 1위
    examples: [업계]
