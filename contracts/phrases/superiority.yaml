alternative: "State what the document says, as in '가입설계서 기준 3천만원입니다'."
forbidden:
  - name: first
    patterns:
      - <more>? (유리하다|불리하다|우수하다|낫다)*
    examples: [더 유리함]
