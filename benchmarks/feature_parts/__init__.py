QUESTION = "what happens when something goes wrong in a loop"
