// Patterns and expressions: openCypher's read-only core, with units and AND and OR between patterns.
parser grammar Expressions;

matching    : pattern where?;
where       : WHERE expression;
pattern     : alternative (OR alternative)*;
alternative : part ((',' | AND) part)*;
part        : node (relation node)* | '(' pattern ')';
node        : '(' name? (':' choice)* entries? ')';
relation    : '<'? '-' ('[' name? (':' choice)? entries? ']')? '-' '>'?;
choice      : phrase ('|' ':'? phrase)*;
entries     : '{' (entry (',' entry)*)? '}';
entry       : name ':' expression;

// From the loosest operator to the tightest.
expression  : exclusion (OR exclusion)*;
exclusion   : conjunction (XOR conjunction)*;
conjunction : negation (AND negation)*;
negation    : NOT* comparison;
comparison  : predicate ((EQUAL | UNEQUAL | '<' | '<=' | '>' | '>=') predicate)* FOR_EACH_FRAME?;
predicate   : addition ((IN | STARTS_WITH | ENDS_WITH | CONTAINS | '=~') addition | IS_NULL | IS_NOT_NULL)*;
addition    : product (('+' | '-') product)*;
product     : power (('*' | '/' | '%') power)*;
power       : operand ('^' operand)*;
operand     : ('+' | '-')* atom lookup* labelTest*;

lookup    : '.' name | '[' (first = expression ('..' last = expression?)? | '..' last = expression?) ']';
labelTest : ':' dashed ('|' dashed)*;

atom
    : quantity
    | literal
    | reference
    | listing
    | entries
    | conditional
    | existence
    | patternTest
    | '(' expression ')'
    ;

quantity    : NUMBER UNIT?;
literal     : STRING | TRUE | FALSE | NULL;
// A variable, a call, or with WHERE a quantifier: any(x IN xs WHERE x > 1).
reference   : name ('(' ('*' | DISTINCT? expression (where | (',' expression)*))? ')')?;
// A list, or with WHERE or a bar a comprehension: [x IN xs WHERE x > 1 | x * 2].
listing     : '[' (expression ((',' expression)+ | where? ('|' expression)?))? ']';
conditional : CASE subject = expression? branch+ (ELSE otherwise = expression)? END;
branch      : WHEN expression THEN expression;
existence   : EXISTS ('{' MATCH? matching '}' | '(' expression ')');
patternTest : node (relation node)+;

name   : NAME | QUOTED;
dashed : (name | NOT | CASE) ('-' (name | NUMBER))*; // YOLO-ObjectDetector, TOP-2, not-hat
phrase : dashed+;                                    // traffic light, TIME WINDOW
