-module(gatehouse).
-export([main/0]).

-spec main() -> ok.
main() ->
    {ok, _} = application:ensure_all_started(osdl),
    ok = osdl:create(<<"gate">>, #{seed => 7, map => [<<"..........">>,
                                                      <<"....##....">>,
                                                      <<"..........">>]}),
    ok = osdl:define(<<"gate">>, <<"guard">>, #{
        machine => <<"start Watch
                      Watch -> Look if suspicious do approach
                      Look -> Fight if angry do shout, attack">>,
        rules => <<"angry if alerted_by(Who), not friend(Who).">>}),
    {ok, [Name]} = osdl:names(<<"gate">>, #{language => <<"orcish">>, count => 1}),
    ok = osdl:add(<<"gate">>, [#{id => Name, kind => <<"guard">>, at => {8.5, 1.5}}]),

    ok = osdl:feed(<<"gate">>, #{
        players => [#{id => <<"Ann">>, at => {1.5, 1.5}}],
        stimuli => [#{sense => hearing, strength => 14, by => <<"Ann">>}]}),
    lists:foreach(
        fun(_) ->
            {ok, #{tick := Tick, decisions := Decisions}} = osdl:tick(<<"gate">>, 50),
            [io:format("~2b ~p~n", [Tick, Decision]) || Decision <- Decisions]
        end,
        lists:seq(1, 90)),
    osdl:delete(<<"gate">>).
