# A Neo4j for `scenewatch run --store bolt://localhost:7687`. See docs/store.md.
services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    ports:
      - "127.0.0.1:7687:7687" # Bolt
      - "127.0.0.1:7474:7474" # Neo4j Browser
    environment:
      NEO4J_AUTH: "neo4j/${NEO4J_PASSWORD:?set NEO4J_PASSWORD to eight or more characters}"
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
    volumes:
      - neo4j:/data

volumes:
  neo4j:
