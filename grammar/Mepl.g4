// The Multimodal Event Processing Language.
parser grammar Mepl;

mepl
    : REGISTER_QUERY dashed
      (OUTPUT outputs = phrases)?
      (CONTENT content = phrases)?
      MATCH matching
      ((MATCH | OPTIONAL_MATCH) matching)*
      withClause*
      sources
      window?
      (WITH_QOS qos ((',' | AND) qos)*)?
      (FOR lasting = amount)?
      (EMIT_ONCE | EMIT_ON_CHANGE)?
      (COOLDOWN cooldown = amount)?
      returnClause
    ;

withClause   : WITH items where?;
qos          : phrase operator = (EQUAL | '<' | '<=' | '>' | '>=') (STRING | amount | dashed);
returnClause : RETURN items (ORDER_BY ordering (',' ordering)*)? (LIMIT NUMBER)?;
ordering     : expression (ASC | ASCENDING | DESC | DESCENDING)?;
