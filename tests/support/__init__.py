"""Clients, servers, long histories and slow reference searches. The benchmarks use them too."""
