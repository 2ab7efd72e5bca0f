"""A message as the customer sees it. `view_message` holds the rules; the others only draw."""

from covercheck.display.page import render_html
from covercheck.display.rules import view_message
from covercheck.display.text import render_text
from covercheck.display.view import MessageView

__all__ = ["MessageView", "render_html", "render_text", "view_message"]
