"""Django's PostgreSQL backend, made to tell a database that is busy from one that is down."""
