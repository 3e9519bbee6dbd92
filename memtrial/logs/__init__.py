"""Reads the user's own chats, and drafts scenarios from them."""
