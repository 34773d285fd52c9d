"""The Django project that hosts the game: settings, start-up and the server."""
