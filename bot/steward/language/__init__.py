"""Reading and writing human language. Nothing here touches the network or the database."""
