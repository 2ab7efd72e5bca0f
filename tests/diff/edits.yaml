# Edits to small schemas, and what `diff` must say about each.
#
#   breaks       the breaks, as "place: reason". Each must come with an example that holds up.
#   unconfirmed  the breaks that have no example
#   notes        the notes
#
# A list that is left out must be empty. An entry matches a change that starts with it.

# Required keys
a key becomes required:
  old: {type: object, properties: {a: {type: string}}}
  new: {type: object, properties: {a: {type: string}}, required: [a]}
  breaks: ['the key "a" is now required']
a key becomes optional:
  old: {type: object, required: [a, b]}
  new: {type: object, required: [a]}
  notes: ['the key "b" is no longer required']
required keys change their order:
  old: {required: [a, b]}
  new: {required: [b, a]}
one key starts to need another:
  old: {type: object}
  new: {type: object, dependentRequired: {card: [expiry]}}
  breaks: ['the key "expiry" is now required, when "card" is present']

# Enum and const
an enum loses a value:
  old: {enum: [a, b, c]}
  new: {enum: [a, c]}
  breaks: ['"b" is no longer allowed']
an enum gains a value:
  old: {enum: [a]}
  new: {enum: [a, b]}
  notes: ['"b" is now allowed']
an enum changes its order:
  old: {enum: [a, b]}
  new: {enum: [b, a]}
a string becomes an enum:
  old: {type: string}
  new: {type: string, enum: [x, y]}
  breaks: ['must now be "x" or "y"']
a const changes:
  old: {const: v1}
  new: {const: v2}
  breaks: ['"v1" is no longer allowed']
  notes: ['"v2" is now allowed']
a const is written as an enum:
  old: {const: 1}
  new: {enum: [1.0]}
true is not 1:
  old: {enum: [1, true]}
  new: {enum: [1]}
  breaks: [true is no longer allowed]
an enum of objects loses one:
  old: {enum: [{a: 1}, {a: 2}]}
  new: {enum: [{a: 1}]}
  breaks: ['{"a": 2} is no longer allowed']
a range is written as an enum:
  old: {type: integer, minimum: 1, maximum: 3}
  new: {enum: [1, 2, 3]}
a bound that no enum value reaches:
  old: {enum: [ab, cd]}
  new: {enum: [ab, cd], maxLength: 2}

# Types and null
a string becomes an integer:
  old: {type: string}
  new: {type: integer}
  breaks: [a string is no longer allowed]
  notes: [an integer is now allowed]
a number becomes an integer:
  old: {type: number}
  new: {type: integer}
  breaks: [a fraction is no longer allowed]
an integer becomes a number:
  old: {type: integer}
  new: {type: number}
  notes: [a fraction is now allowed]
null is taken away:
  old: {properties: {a: {type: [string, "null"]}}}
  new: {properties: {a: {type: string}}}
  breaks: ["/a: null is no longer allowed"]
null is added by anyOf:
  old: {type: string, minLength: 1}
  new: {anyOf: [{type: string, minLength: 1}, {type: "null"}]}
  notes: [null is now allowed]
null is spelled another way:
  old: {type: [string, "null"], minLength: 1}
  new: {anyOf: [{type: "null"}, {type: string, minLength: 1}]}
everything becomes nothing:
  old: true
  new: false
  breaks: ["null, a boolean, a number, a string, an array and an object are no longer allowed"]

# Bounds
a minimum rises:
  old: {type: integer, minimum: 0}
  new: {type: integer, minimum: 1}
  breaks: [must now be at least 1 (was 0)]
a maximum rises:
  old: {type: number, maximum: 10}
  new: {type: number, maximum: 20}
  notes: [need no longer be at most 10 (now 20)]
a maximum becomes exclusive:
  old: {type: number, maximum: 1}
  new: {type: number, exclusiveMaximum: 1}
  breaks: [must now be below 1]
an integer bound is written another way:
  old: {type: integer, exclusiveMinimum: 0}
  new: {type: integer, minimum: 1}
the same edit on numbers:
  old: {type: number, exclusiveMinimum: 0}
  new: {type: number, minimum: 1}
  breaks: [must now be at least 1]
a step becomes coarser:
  old: {type: integer, multipleOf: 5}
  new: {type: integer, multipleOf: 10}
  breaks: [must now be a multiple of 10 (was 5)]
a decimal step becomes finer:
  old: {type: number, multipleOf: 0.5}
  new: {type: number, multipleOf: 0.25}
  notes: [need no longer be a multiple of 0.5]
a string must not be empty:
  old: {type: string}
  new: {type: string, minLength: 1}
  breaks: [must now have at least 1 character]
a string gets shorter:
  old: {type: string, maxLength: 300}
  new: {type: string, maxLength: 255}
  breaks: [must now have at most 255 characters (was 300)]
a limit too large for an example:
  old: {type: string}
  new: {type: string, maxLength: 2147483647}
  unconfirmed: [must now have at most 2147483647 characters]
an array needs more items:
  old: {type: array, minItems: 1}
  new: {type: array, minItems: 2}
  breaks: [must now have at least 2 items (was 1)]
an array may hold more:
  old: {type: array, maxItems: 3}
  new: {type: array, maxItems: 4}
  notes: [need no longer have at most 3 items]
defaults are spelled out:
  old: {}
  new: {minItems: 0, minLength: 0, minProperties: 0, uniqueItems: false, additionalProperties: true}
an object needs a key of any name:
  old: {type: object}
  new: {type: object, minProperties: 1}
  breaks: [must now have at least 1 key]

# Patterns and formats
a pattern is added:
  old: {type: string}
  new: {type: string, pattern: "^[a-z]+$"}
  breaks: ["must now match ^[a-z]+$"]
a pattern narrows:
  old: {type: string, pattern: "^[A-Z][0-9]{2,}$"}
  new: {type: string, pattern: "^[A-Z][0-9]{2,9}$"}
  breaks: ["must now match ^[A-Z][0-9]{2,9}$"]
a pattern widens:
  old: {type: string, pattern: "^(kb|db):[0-9]+$"}
  new: {type: string, pattern: "^[a-z]+:[0-9]+$"}
  notes: ["need no longer match ^(kb|db):[0-9]+$"]
a pattern is written another way:
  old: {type: string, pattern: '^\d\d*$'}
  new: {type: string, pattern: "^[0-9]+$"}
a pattern gains an anchor:
  old: {type: string, pattern: "^[가-힣]+"}
  new: {type: string, pattern: "^[가-힣]+$"}
  breaks: [must now match]
a length that the pattern already sets:
  old: {type: string, pattern: "^[a-z]{2,4}$"}
  new: {type: string, pattern: "^[a-z]{2,4}$", maxLength: 4}
a lookahead is added:
  old: {type: string, minLength: 4}
  new: {type: string, minLength: 4, pattern: "^(?=.*[0-9])"}
  breaks: [must now match]
a lookahead widens, which cannot be proved:
  old: {type: string, pattern: "^(?!ab)"}
  new: {type: string, pattern: "^(?!abc)"}
  unconfirmed: ["must now match ^(?!abc)"]
  notes: [need no longer match]
a format is added:
  old: {type: string}
  new: {type: string, format: date}
  breaks: [must now have the format date]
a format changes:
  old: {type: string, format: date}
  new: {type: string, format: ipv4}
  breaks: [must now have the format ipv4 (was date)]
  notes: [need no longer have the format date]
a format is dropped:
  old: {type: string, format: email}
  new: {type: string}
  notes: [need no longer have the format email]
a format that nobody knows is added:
  old: {type: string}
  new: {type: string, format: won}
  unconfirmed: ['`format` is new: "won"']

# Open and closed objects
an object closes:
  old: {type: object, properties: {a: {}}}
  new: {type: object, properties: {a: {}}, additionalProperties: false}
  breaks: [an unlisted key is no longer allowed]
an object opens:
  old: {type: object, additionalProperties: false}
  new: {type: object}
  notes: [an unlisted key is now allowed]
a closed object gains an optional key:
  old: {additionalProperties: false}
  new: {additionalProperties: false, properties: {a: {type: string}}}
  notes: ['the key "a" is now allowed']
an open object gains an optional key:
  old: {type: object}
  new: {type: object, properties: {a: {type: string}}}
  breaks: ["/a: this key now has a schema; the object was open"]
a closed object loses a key:
  old: {additionalProperties: false, properties: {a: {}, b: {}}}
  new: {additionalProperties: false, properties: {a: {}}}
  breaks: ['the key "b" is no longer allowed']
an open object loses a key:
  old: {properties: {a: {type: string}}}
  new: {}
  notes: ["/a: this key no longer has a schema"]
a map names one of its keys:
  old: {additionalProperties: {type: integer}}
  new: {additionalProperties: {type: integer}, properties: {a: {type: integer}}}
a map's values narrow:
  old: {additionalProperties: {type: integer}}
  new: {additionalProperties: {type: integer, minimum: 0}}
  breaks: ["/*: must now be at least 0"]
a pattern of keys narrows:
  old: {additionalProperties: false, patternProperties: {"^x": {}}}
  new: {additionalProperties: false, patternProperties: {"^x-": {}}}
  breaks: [an unlisted key is no longer allowed]
the names of keys narrow:
  old: {propertyNames: {enum: [a, b]}}
  new: {propertyNames: {enum: [a]}}
  breaks: ['the key "b" is no longer allowed']
an object closes across allOf:
  old: {allOf: [{properties: {a: {}}}]}
  new: {allOf: [{properties: {a: {}}}], unevaluatedProperties: false}
  breaks: [an unlisted key is no longer allowed]
an object that is closed across allOf gains a key:
  old: {allOf: [{properties: {a: {}}}], unevaluatedProperties: false}
  new: {allOf: [{properties: {a: {}, b: {}}}], unevaluatedProperties: false}
  notes: ['the key "b" is now allowed']
keys that are named like keywords:
  old: {properties: {description: {type: string}, $ref: {type: string}}}
  new: {properties: {description: {type: string, minLength: 1}, $ref: {type: string}}}
  breaks: ["/description: must now have at least 1 character"]

# Arrays
items must be unique:
  old: {type: array, items: {type: string}}
  new: {type: array, items: {type: string}, uniqueItems: true}
  breaks: [must now have unique items]
items may repeat:
  old: {type: array, uniqueItems: true}
  new: {type: array}
  notes: [need no longer have unique items]
a limit that unique items already set:
  old: {items: {enum: [a, b]}, uniqueItems: true}
  new: {items: {enum: [a, b]}, uniqueItems: true, maxItems: 2}
items narrow:
  old: {items: {type: [string, integer]}}
  new: {items: {type: string}}
  breaks: ["/*: an integer is no longer allowed"]
a tuple changes a position:
  old: {prefixItems: [{type: string}, {type: number}]}
  new: {prefixItems: [{type: string}, {type: integer}]}
  breaks: ["/1: a fraction is no longer allowed"]
a tuple closes:
  old: {prefixItems: [{type: string}]}
  new: {prefixItems: [{type: string}], items: false}
  breaks: [must now have at most 1 item]
an array must contain something:
  old: {type: array, minItems: 1}
  new: {type: array, minItems: 1, contains: {const: a}}
  breaks: [must now hold at least 1 item that `contains` describes]

# Unions
anyOf loses a branch:
  old: {anyOf: [{type: string}, {type: integer}, {type: "null"}]}
  new: {anyOf: [{type: string}, {type: "null"}]}
  breaks: [an integer is no longer allowed]
anyOf gains a branch:
  old: {anyOf: [{type: string}]}
  new: {anyOf: [{type: string}, {type: boolean}]}
  notes: [a boolean is now allowed]
two branches cover what one did:
  old: {type: integer}
  new: {anyOf: [{type: integer, maximum: 0}, {type: integer, minimum: 1}]}
two branches leave a gap:
  old: {type: integer}
  new: {anyOf: [{type: integer, maximum: 0}, {type: integer, minimum: 2}]}
  breaks: [must now match one of the union's branches]
oneOf gains a branch that overlaps:
  old: {oneOf: [{type: integer}]}
  new: {oneOf: [{type: integer}, {type: integer, minimum: 5}]}
  breaks: [a value can now match several `oneOf` branches]
a tagged union loses a branch:
  old:
    oneOf:
      - &cat {type: object, required: [kind], properties: {kind: {const: cat}, age: {type: integer}}}
      - &dog {type: object, required: [kind], properties: {kind: {const: dog}}}
  new: {oneOf: [*cat]}
  breaks: ['the branch whose "kind" is "dog" is no longer allowed']
a tagged union gains a branch:
  old: {oneOf: [*cat]}
  new: {oneOf: [*cat, *dog], discriminator: {propertyName: kind}}
  notes: ['the branch whose "kind" is "dog" is now allowed']
a tagged union changes its order:
  old: {oneOf: [*cat, *dog]}
  new: {oneOf: [*dog, *cat]}
a tagged oneOf becomes anyOf:
  old: {oneOf: [*cat, *dog]}
  new: {anyOf: [*cat, *dog]}
one branch of a tagged union narrows:
  old: {oneOf: [*cat, *dog]}
  new: {oneOf: [{<<: *cat, required: [kind, age]}, *dog]}
  breaks: ['the key "age" is now required']
a tag that is not required keeps no branches apart:
  old: {type: object, anyOf: &untold [{properties: {k: {const: a}}}, {properties: {k: {const: b}}}]}
  new: {type: object, oneOf: *untold}
  breaks: [a value can now match several `oneOf` branches]

# Conditions, allOf and not
a condition is added:
  old: {type: object}
  new: {type: object, if: &paid {required: [paid]}, then: {required: [amount]}}
  breaks: ['the key "amount" is now required, when `if` holds']
a consequence weakens:
  old: {if: *paid, then: {required: [amount, date]}}
  new: {if: *paid, then: {required: [amount]}}
  notes: ['the key "date" is no longer required, when `if` holds']
a condition catches more:
  old: {type: integer, if: {minimum: 10}, then: {multipleOf: 10}}
  new: {type: integer, if: {minimum: 5}, then: {multipleOf: 10}}
  breaks: ["must now be a multiple of 10, when `if` holds"]
an else is added:
  old: {type: object, if: *paid}
  new: {type: object, if: *paid, else: {maxProperties: 0}}
  breaks: ["must now have at most 0 keys, when `if` does not hold"]
allOf gains a member:
  old: {allOf: [{type: string}]}
  new: {allOf: [{type: string}, {maxLength: 3}]}
  breaks: [must now have at most 3 characters]
allOf is flattened:
  old: {allOf: [{type: object, required: [a]}, {properties: {a: {type: string}}}]}
  new: {type: object, required: [a], properties: {a: {type: string}}}
not excludes more:
  old: {type: string, not: {const: a}}
  new: {type: string, not: {enum: [a, b]}}
  breaks: [must now differ from what `not` describes]

# Definitions, annotations and recursion
a definition is extracted:
  old: {properties: {a: {type: string, minLength: 1}}}
  new: {properties: {a: {$ref: "#/$defs/Name"}}, $defs: {Name: {type: string, minLength: 1}}}
a definition is renamed, with its mark:
  old: {items: {$ref: "#/$defs/A"}, $defs: {A: {type: string, x-text: id}}}
  new: {items: {$ref: "#b"}, $defs: {B: {$anchor: b, type: string, x-text: id}}}
a definition changes behind the same ref:
  old: {items: {$ref: "#/$defs/A"}, $defs: {A: {type: string}}}
  new: {items: {$ref: "#/$defs/A"}, $defs: {A: {type: string, minLength: 2}}}
  breaks: ["/*: must now have at least 2 characters"]
a ref gains a sibling:
  old: {$ref: "#/$defs/A", $defs: {A: {type: integer}}}
  new: {$ref: "#/$defs/A", minimum: 0, $defs: {A: {type: integer}}}
  breaks: [must now be at least 0]
an unused definition changes:
  old: {type: string, $defs: {A: {type: integer}}}
  new: {type: string, $defs: {A: {type: boolean}}}
annotations change:
  old: {type: string, title: A, description: One thing., examples: [a], x-version: 1.0.0}
  new: {type: string, title: B, description: Another., default: b, $comment: c, x-version: 1.0.1}
a recursive schema is unrolled:
  old: {type: array, items: {$ref: "#"}}
  new: {type: array, items: {type: array, items: {$ref: "#"}}}
a recursive schema narrows:
  old: {type: object, properties: {next: {$ref: "#"}, n: {type: number}}}
  new: {type: object, properties: {next: {$ref: "#"}, n: {type: integer}}}
  breaks: ["/n: a fraction is no longer allowed"]
a recursive schema widens:
  old: {type: object, properties: {next: {$ref: "#"}, n: {type: integer}}}
  new: {type: object, properties: {next: {$ref: "#"}, n: {type: number}}}
  notes: ["/n: a fraction is now allowed"]
recursion gets a floor:
  old: {type: array, items: {$ref: "#"}}
  new: {type: array, items: {type: array, items: {type: array, maxItems: 0}}}
  breaks: ["/*/*: must now have at most 0 items"]
a dynamic ref is bound to something narrower:
  old:
    $id: https://example.com/top
    $ref: list
    $defs:
      List: &list
        $id: list
        items: {$dynamicRef: "#item"}
        $defs: {Item: {$dynamicAnchor: item}}
  new:
    $id: https://example.com/top
    $ref: list
    $defs: {List: *list, Item: {$dynamicAnchor: item, minLength: 1}}
  breaks: ["/*: must now have at least 1 character"]

# Keywords that cannot be reasoned about
an unknown keyword is added:
  old: {type: string}
  new: {type: string, x-checksum: luhn}
  unconfirmed: ['`x-checksum` is new: "luhn"']
an unknown keyword changes:
  old: {items: {maxWords: 3}}
  new: {items: {maxWords: 4}}
  unconfirmed: ["/*: `maxWords` changed from 3 to 4"]
an unknown keyword is dropped:
  old: {type: string, nullable: true}
  new: {type: string}
  unconfirmed: ["`nullable` is gone"]
an unknown keyword stays, while null is added:
  old: {type: string, x-text: id}
  new: {anyOf: [{type: string, x-text: id}, {type: "null"}]}
  notes: [null is now allowed]
a mark moves to another branch:
  old: {oneOf: [{<<: *cat, x-audit: true}, *dog]}
  new: {oneOf: [*cat, {<<: *dog, x-audit: true}]}
  unconfirmed: ["`x-audit` is gone", "`x-audit` is new"]
a mark on a key that no old document has:
  old: {additionalProperties: false}
  new: {additionalProperties: false, properties: {a: {x-text: customer}}}
  notes: ['the key "a" is now allowed']
a mark on a new branch:
  old: {oneOf: [*cat]}
  new: {oneOf: [{<<: *dog, x-audit: true}, *cat]}
  notes: ['the branch whose "kind" is "dog" is now allowed']
a mark is lost while a union forms around it:
  old: {type: string, x-audit: true}
  new: {anyOf: [{type: string}, {type: integer, x-audit: true}]}
  unconfirmed: ["`x-audit` is gone"]
  notes: [an integer is now allowed]
a mark stays while a union forms around it:
  old: {<<: *cat, x-audit: 1}
  new: {oneOf: [{<<: *cat, x-audit: 1}, {<<: *dog, x-audit: 2}]}
  notes: ['/kind: "dog" is now allowed', "/age: this key no longer has a schema"]
a key is deprecated:
  old: {properties: {a: {type: string}}}
  new: {properties: {a: {type: string, deprecated: true}}}
  notes: ["/a: `deprecated` is new"]
