"""A report to send: one page that needs no network, or Markdown for a chat."""
