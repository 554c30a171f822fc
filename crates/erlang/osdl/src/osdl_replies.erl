%% @private
%% The reply to each caller's last input. A caller that asks again, because a worker died before it
%% could answer, is given that reply, and its input is not applied twice. A process makes one call
%% at a time, so one reply for each is enough, and it is dropped when the process ends.
-module(osdl_replies).

-export([find/2, keep/3, watch/1, handle/2]).

-export_type([ticket/0, replies/0]).

-type ticket() :: {Caller :: pid(), reference()}.
-type replies() :: #{pid() => {reference(), binary()}}.

-spec find(ticket(), replies()) -> {ok, binary()} | error.
find({Caller, Ref}, Replies) ->
    case Replies of
        #{Caller := {Ref, Reply}} -> {ok, Reply};
        #{} -> error
    end.

-spec keep(ticket(), binary(), replies()) -> replies().
keep({Caller, Ref}, Reply, Replies) ->
    _ = is_map_key(Caller, Replies) orelse watch_caller(Caller),
    Replies#{Caller => {Ref, Reply}}.

%% Takes over those that another worker kept.
-spec watch(replies()) -> replies().
watch(Replies) ->
    lists:foreach(fun watch_caller/1, maps:keys(Replies)),
    Replies.

%% Takes the messages that watching brings, and ignores any other.
-spec handle(term(), replies()) -> replies().
handle({caller_down, _, process, Caller, noconnection}, Replies) when is_map_key(Caller, Replies) ->
    %% It may be alive, and ask again for as long as a call lasts.
    #{Caller := {Ref, _}} = Replies,
    erlang:send_after(osdl_app:setting(timeout), self(), {caller_silent, {Caller, Ref}}),
    Replies;
handle({caller_down, _, process, Caller, _Why}, Replies) ->
    maps:remove(Caller, Replies);
handle({caller_silent, {Caller, Ref}}, Replies) when is_map_key(Caller, Replies) ->
    case Replies of
        #{Caller := {Ref, _}} ->
            maps:remove(Caller, Replies);
        #{} ->
            _ = watch_caller(Caller),
            Replies
    end;
handle(_Message, Replies) ->
    Replies.

-spec watch_caller(pid()) -> reference().
watch_caller(Caller) -> monitor(process, Caller, [{tag, caller_down}]).
