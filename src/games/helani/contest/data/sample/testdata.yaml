grader_flags: avg
