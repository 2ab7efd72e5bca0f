alternative: "State what the document says, as in '가입설계서 기준 3천만원입니다'."
forbidden:
  - name: first
    patterns:
      - (<more> | <insurer> 보다) (크다|높다|낮다|싸다|많다)*
    examples: [더 커요]
