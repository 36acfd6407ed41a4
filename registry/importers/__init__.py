"""Other tools' files in, catalog documents out. Nothing here touches a database."""
