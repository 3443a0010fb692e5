-- So that a lookup finds the games of any server that have its numbers in play.
CREATE INDEX locks_numbers ON locks (numbers) WHERE is_public = 1;
CREATE INDEX locks_in_part ON locks (game) WHERE is_public = 1 AND numbers LIKE '% in part';
