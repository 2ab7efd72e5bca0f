allowed: [{name: x, patterns: [유리 한 장], examples: [유리 한 장]}]
