export default () => <h1>Annotate</h1>;
