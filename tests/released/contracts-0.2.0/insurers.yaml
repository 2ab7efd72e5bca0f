# The insurer registry. Enums, ref patterns, models and phrase patterns all derive from it.
#
#   code     as compare input and results spell it; rows and refs use its lower case
#   name     as a customer reads it
#   aliases  other spellings that name the insurer in a column heading or a sentence
insurers:
  - {code: SAMSUNG, name: 삼성화재, aliases: [삼성]}
  - {code: MERITZ, name: 메리츠화재, aliases: [메리츠]}
  - {code: LOTTE, name: 롯데손해보험, aliases: [롯데손보, 롯데]}
  - {code: KB, name: KB손해보험, aliases: [KB손보, KB]}
  - {code: DB, name: DB손해보험, aliases: [DB손보, DB]}
  - {code: HANWHA, name: 한화손해보험, aliases: [한화손보, 한화]}
  - {code: HEUNGKUK, name: 흥국화재, aliases: [흥국]}
  - {code: HYUNDAI, name: 현대해상, aliases: [현대]}
