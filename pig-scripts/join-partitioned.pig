/*
 * As join.pig, with the class PARTITIONER choosing each key's reducer. Pig uses a partitioner only
 * in its hash join. The key that the class gets is the loader's tenon_key.
 */
%default MODE 'inner'
%default MATCH 'all'
%default PARTITIONER 'io.tenon.pig.HashPartitioner'
%default PARALLEL '2'
%default SELECT ''
%default READ ''
%default WRITE ''
IMPORT 'tenon.macro';
IMPORT 'tenon-steps/match-$MATCH.macro';

all_lefts = LOAD '$LEFT' USING io.tenon.pig.DelimitedLoader('--side left --on "$ON" $READ');
all_rights = LOAD '$RIGHT' USING io.tenon.pig.DelimitedLoader('--side right --on "$ON" $READ');
lefts, rights = match_step(all_lefts, all_rights, 'PARALLEL $PARALLEL');
joined = tenon_${MODE}_join(lefts, rights, 'hash', 'PARTITION BY $PARTITIONER PARALLEL $PARALLEL');
STORE joined INTO '$OUTPUT' USING io.tenon.pig.DelimitedStorer('--on "$ON" --mode $MODE --select "$SELECT" $WRITE');
