%% @private
%% One node's copy of an area: its last snapshot and the inputs since. It watches the worker that
%% owns it, and starts the area on its own node if no supervisor does.
-module(osdl_copy).
-behaviour(gen_server).

-export([start_on/2, install/2, append/3, newest/1, drop/1]).
-export([start_link/2, init/1, handle_call/3, handle_cast/2, handle_info/2]).

-export_type([journal/0]).

%% `count' is that of all the area's inputs, and `inputs' has the latest first.
-type journal() :: #{
    count := non_neg_integer(),
    snapshot := binary(),
    replies := osdl_replies:replies(),
    inputs := [{osdl_replies:ticket(), binary()}]
}.

-record(state, {
    area :: osdl:area(),
    owner :: pid(),
    watch :: reference(),
    journal = none :: journal() | none
}).

%% How long a crashed worker is left to its supervisor.
-define(GRACE_MS, 1000).
%% The waits between attempts to start the area, which double from the first to the second.
-define(SHORTEST_WAIT_MS, 20).
-define(LONGEST_WAIT_MS, 10000).

%% The copy on that node, which is started if need be.
-spec start_on(node(), osdl:area()) -> pid() | lost.
start_on(Node, Area) ->
    Child = #{id => {copy, Area}, start => {?MODULE, start_link, [Area, self()]}, restart => temporary},
    try supervisor:start_child({osdl_copies, Node}, Child) of
        {ok, Copy} -> Copy;
        {error, {already_started, Copy}} -> Copy
    catch
        exit:_ -> lost
    end.

%% Makes the caller their owner. Like `append', it is true once every one of them holds it.
-spec install([pid()], journal()) -> boolean().
install(Copies, Journal) -> all_ok(call_all(Copies, {install, Journal})).

-spec append([pid()], osdl_replies:ticket(), binary()) -> boolean().
append(Copies, Ticket, Input) -> all_ok(call_all(Copies, {append, Ticket, Input})).

%% Copies differ only by an input that was never answered, so the longest has all that were.
-spec newest([pid()]) -> journal() | none.
newest(Copies) ->
    case [{Count, Journal} || {reply, #{count := Count} = Journal} <- call_all(Copies, read)] of
        [] -> none;
        Journals -> element(2, lists:max(Journals))
    end.

-spec drop([pid()]) -> ok.
drop(Copies) ->
    _ = call_all(Copies, drop),
    ok.

-spec call_all([pid()], term()) -> [term()].
call_all(Copies, Call) ->
    Requests = [gen_server:send_request(Copy, Call) || Copy <- Copies],
    [gen_server:receive_response(Request, infinity) || Request <- Requests].

-spec all_ok([term()]) -> boolean().
all_ok(Responses) -> lists:usort(Responses) =:= [{reply, ok}].

-spec start_link(osdl:area(), pid()) -> gen_server:start_ret().
start_link(Area, Owner) -> gen_server:start_link(?MODULE, {Area, Owner}, []).

-spec init({osdl:area(), pid()}) -> {ok, #state{}}.
init({Area, Owner}) -> {ok, #state{area = Area, owner = Owner, watch = monitor(process, Owner)}}.

-spec handle_call(term(), gen_server:from(), #state{}) ->
    {reply, term(), #state{}} | {reply, ok, #state{}, hibernate} | {stop, normal, ok, #state{}}.
handle_call({append, Ticket, Input}, {Owner, _}, #state{owner = Owner, journal = #{} = Old} = State) ->
    #{count := Count, inputs := Inputs} = Old,
    {reply, ok, State#state{journal = Old#{count := Count + 1, inputs := [{Ticket, Input} | Inputs]}}};
handle_call({install, Journal}, {Owner, _}, #state{watch = Watch} = State) ->
    %% Hibernating frees the last snapshot at once.
    demonitor(Watch, [flush]),
    {reply, ok, State#state{owner = Owner, watch = monitor(process, Owner), journal = Journal}, hibernate};
handle_call(read, _From, #state{journal = Journal} = State) ->
    {reply, Journal, State};
handle_call(drop, _From, State) ->
    {stop, normal, ok, State};
handle_call(_Call, _From, State) ->
    {reply, refused, State}.

-spec handle_cast(term(), #state{}) -> {noreply, #state{}}.
handle_cast(_Cast, State) -> {noreply, State}.

-spec handle_info(term(), #state{}) -> {noreply, #state{}} | {stop, normal, #state{}}.
handle_info({'DOWN', Watch, _, _, _}, #state{watch = Watch, journal = none} = State) ->
    {stop, normal, State};
handle_info({'DOWN', Watch, _, _, Why}, #state{watch = Watch} = State) ->
    IsNodeGone = Why =:= noconnection orelse Why =:= shutdown,
    revive_in(if IsNodeGone -> ?SHORTEST_WAIT_MS; true -> ?GRACE_MS end, State);
handle_info({revive, Watch, Waited}, #state{area = Area, watch = Watch} = State) ->
    %% This goes on until a worker has claimed the copy, which changes `watch', or has dropped it.
    _ = osdl_area:start(Area, node()) =:= ok orelse osdl_area:mend(Area),
    revive_in(min(2 * Waited, ?LONGEST_WAIT_MS), State);
handle_info(_Message, State) ->
    {noreply, State}.

-spec revive_in(pos_integer(), #state{}) -> {noreply, #state{}}.
revive_in(Ms, #state{watch = Watch} = State) ->
    erlang:send_after(Ms, self(), {revive, Watch, Ms}),
    {noreply, State}.
