"""The drawing kit: styled lines of plain text, and the widget that shows them."""
