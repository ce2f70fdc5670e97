"""Requests, responses and the WebSocket. The routes are in a folder of their own."""
