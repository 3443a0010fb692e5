-- Runs some transactions in order. For each it returns null, or the index of the statement that undid it.
-- Every name starts with an underscore, so that none can be taken for a column.
CREATE OR REPLACE FUNCTION pg_temp.commit_group(
    -- For each transaction, how many statements there are up to its end.
    _ends INT[],
    -- For each statement: its case, whether it must touch a row, and how many values come before its own.
    _cases INT[], _must_touch BOOL[], _offsets INT[],
    -- Each value is in the array of its type, and null in the other.
    _numbers BIGINT[], _texts TEXT[]
) RETURNS SETOF INT LANGUAGE plpgsql
-- Rather than have all wait for a row that somebody else holds, the group fails and each is run by itself.
SET lock_timeout = '100ms'
AS $$
DECLARE
    _start INT := 1;
    _end INT;
    _offset INT;
    _veto INT;
BEGIN
    FOREACH _end IN ARRAY _ends LOOP
        _veto := NULL;
        BEGIN
            FOR _step IN _start .. _end LOOP
                _offset := _offsets[_step];
                CASE _cases[_step]
                    {cases}
                END CASE;
                IF _must_touch[_step] AND NOT FOUND THEN
                    _veto := _step - _start;
                    RAISE no_data_found;
                END IF;
            END LOOP;
        EXCEPTION WHEN no_data_found THEN
            -- Catching it undoes this block's changes, and no others.
        END;
        RETURN NEXT _veto;
        _start := _end + 1;
    END LOOP;
END $$
