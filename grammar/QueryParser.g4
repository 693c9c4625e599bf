// A text of queries in either dialect. Nearly every choice is made on one token, because ANTLR's Python
// runtime is slow at looking further ahead.
parser grammar QueryParser;

options { tokenVocab = QueryLexer; }

import Mepl, Veql, Expressions;

text : ';'* ((mepl | veql) ';'*)+ EOF;

// Clauses that both dialects have.

sources  : FROM ('*' | source (',' source)*);
source   : SOURCE | STRING | QUOTED;
window   : WITHIN phrase '(' amount (',' amount)? ')';
amount   : '-'? quantity;
items    : DISTINCT? ('*' | item) (',' item)*;
item     : expression (AS name)?;
phrases  : phrase (',' phrase)*;
