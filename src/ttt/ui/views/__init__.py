"""The page as elements: `page.view(model)` gives every region that can change."""
