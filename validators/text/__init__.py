"""What reads Korean: wording, values with units, personal data and Hangul."""
