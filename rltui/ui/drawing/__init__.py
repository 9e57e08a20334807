"""The drawing kit: styled lines, pictures, panels, charts, and the widget that shows them."""
