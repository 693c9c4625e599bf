// The Video Event Query Language. Relations, rules and QoS terms are written as expressions, and veql.py
// tells them apart.
parser grammar Veql;

veql
    : SELECT items
      sources
      where?
      window?
      ((WITH | WITH_QOS) expression (',' expression)*)?
      (USING service (',' service)*)?
    ;

service : phrase ('(' phrases? ')')?;
