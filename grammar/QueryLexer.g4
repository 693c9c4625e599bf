// The words and signs of both dialects.
lexer grammar QueryLexer;

// No word is reserved. tokens.py gives a NAME one of these types where it stands in a keyword's place,
// ignoring letter case and what separates its parts: ORDER_BY is also `order by` and `Order-By`.
tokens {
    REGISTER_QUERY, OUTPUT, CONTENT, MATCH, OPTIONAL_MATCH, WHERE, WITH, FROM, WITHIN, WITH_QOS,
    FOR, EMIT_ONCE, EMIT_ON_CHANGE, COOLDOWN, RETURN, DISTINCT, AS, ORDER_BY, LIMIT,
    ASC, ASCENDING, DESC, DESCENDING, SELECT, USING, FOR_EACH_FRAME,
    OR, XOR, AND, NOT, IN, STARTS_WITH, ENDS_WITH, CONTAINS, IS_NULL, IS_NOT_NULL,
    CASE, WHEN, THEN, ELSE, END, EXISTS, TRUE, FALSE, NULL,
    UNIT // after a number: %, ms, s, min, h, px, m, km/h
}

NAME   : LETTER (LETTER | DIGIT)*;
QUOTED : '`' (~[`\r\n] | '``')+ '`';
STRING : '\'' (~['\\\r\n] | '\\' .)* '\'' | '"' (~["\\\r\n] | '\\' .)* '"';
NUMBER : (DIGIT+ ('.' DIGIT+)? | '.' DIGIT+) ([eE] [+-]? DIGIT+)? | '0x' [0-9a-fA-F]+;

OPEN          : '(';
CLOSE         : ')';
OPEN_BRACKET  : '[';
CLOSE_BRACKET : ']';
OPEN_BRACE    : '{';
CLOSE_BRACE   : '}';
COMMA         : ',';
SEMICOLON     : ';';
COLON         : ':';
DOT           : '.';
RANGE         : '..';
BAR           : '|';
EQUAL         : '=' | '==';
UNEQUAL       : '<>' | '!=';
LESS          : '<';
AT_MOST       : '<=';
GREATER       : '>';
AT_LEAST      : '>=';
LIKE          : '=~';
PLUS          : '+';
MINUS         : '-';
STAR          : '*';
SLASH         : '/';
MODULO        : '%';
CARET         : '^';

BLANK : (SPACE+ | '//' ~[\r\n]* | '/*' .*? '*/') -> skip;
STRAY : '/*' | .; // no rule of the parser takes it

fragment LETTER : [a-zA-Z_\u00C0-\u1FFF\u3040-\uD7FF];
fragment DIGIT  : [0-9];
fragment SPACE  : [ \t\r\n\f\u00A0\uFEFF];

// One source, entered after FROM and after each comma of its list: `gate`, `./clips/a-b.mp4`, a URL.
mode SOURCES;

SOURCE_BLANK  : BLANK -> skip;
SOURCE_STAR   : STAR -> type(STAR), popMode;
SOURCE_STRING : STRING -> type(STRING), popMode;
SOURCE_QUOTED : QUOTED -> type(QUOTED), popMode;
SOURCE        : '/'? PART (('/' | ':/' | '://') PART)* ([/:] | '//' ~[\r\n]*)? -> popMode; // may end in a comment
SOURCE_STRAY  : . -> type(STRAY), popMode;

fragment PART : (':'* ~[ \t\r\n\f\u00A0,;'"`/:])+;
